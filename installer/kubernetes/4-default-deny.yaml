# No traffic to or from any Pod. Mayfly makes no Pod without this, but only the cluster's network plugin can enforce it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default-deny
  namespace: mayfly
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
