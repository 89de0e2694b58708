# By the name of the Ingress, HTTPRoute or VirtualService.
terraform import slipway_route.ingress argocd/argocd

# If several kinds have that name, put ingress:, gateway: or istio: in front.
terraform import slipway_route.istio istio:argocd/mesh
