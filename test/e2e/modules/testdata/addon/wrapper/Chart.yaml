apiVersion: v2
name: argocd-application
version: 0.1.0
