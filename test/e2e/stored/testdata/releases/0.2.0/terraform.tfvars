repo_url = "http://127.0.0.1:32903/repo.git"
