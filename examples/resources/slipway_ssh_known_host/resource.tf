resource "slipway_ssh_known_host" "git" {
  host = "git.example.com"
  keys = ["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPdeyOHTyEWRrPe7KCebkj12zWu6sJpo8d8P5d9t64FP"]
}
