repo_url = "http://127.0.0.1:44167/repo.git"
