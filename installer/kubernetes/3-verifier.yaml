# The account that proves a Pod is gone. It can change nothing.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: mayfly-verifier
  namespace: mayfly
automountServiceAccountToken: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: mayfly-verifier
  namespace: mayfly
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [get]
  # Another cluster would also say that the Pod is not found. The namespace's UID tells them apart.
  - apiGroups: [""]
    resources: [namespaces]
    resourceNames: [mayfly]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: mayfly-verifier
  namespace: mayfly
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: mayfly-verifier
subjects:
  - kind: ServiceAccount
    name: mayfly-verifier
    namespace: mayfly
