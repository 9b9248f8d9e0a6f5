# The one way out, for the runner. Change the address and the port to those of `mayfly broker serve --runners`.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: allow-broker
  namespace: mayfly
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/managed-by: mayfly
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            cidr: 192.0.2.1/32
      ports:
        - protocol: TCP
          port: 8444
