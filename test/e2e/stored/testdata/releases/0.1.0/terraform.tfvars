repo_url = "http://127.0.0.1:40477/repo.git"
