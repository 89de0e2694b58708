apiVersion: v2
name: argo-cd
description: A small stand-in for Argo CD's chart, with its object names and values keys. For Slipway's sandbox only.
version: 10.1.1
kubeVersion: ">=1.25.0-0"
