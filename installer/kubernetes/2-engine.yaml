# The account that makes and deletes Pods. It cannot change a Pod, enter one, or read a Secret.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: mayfly-engine
  namespace: mayfly
automountServiceAccountToken: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: mayfly-engine
  namespace: mayfly
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [create, get, list, watch, delete]
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
  - apiGroups: [networking.k8s.io]
    resources: [networkpolicies]
    resourceNames: [default-deny]
    verbs: [get]
  - apiGroups: [""]
    resources: [namespaces]
    resourceNames: [mayfly]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: mayfly-engine
  namespace: mayfly
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: mayfly-engine
subjects:
  - kind: ServiceAccount
    name: mayfly-engine
    namespace: mayfly
---
# Runtime classes belong to no namespace, so a Role cannot grant this.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: mayfly-engine
rules:
  - apiGroups: [node.k8s.io]
    resources: [runtimeclasses]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: mayfly-engine
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: mayfly-engine
subjects:
  - kind: ServiceAccount
    name: mayfly-engine
    namespace: mayfly
