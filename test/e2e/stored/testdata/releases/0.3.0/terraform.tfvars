repo_url = "http://127.0.0.1:46809/repo.git"
