# Where Mayfly's Pods run. The API server refuses any Pod here that is not locked down.
apiVersion: v1
kind: Namespace
metadata:
  name: mayfly
  labels:
    pod-security.kubernetes.io/enforce: restricted
