apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
containerRuntimeEndpoint: unix:///run/cluster/containerd.sock
authentication:
  x509: {clientCAFile: /run/cluster/cluster.crt}
  webhook: {enabled: false}
authorization: {mode: AlwaysAllow}

# It leaves the machine's settings, cgroups and folders alone.
featureGates: {KubeletInUserNamespace: true}
cgroupsPerQOS: false
enforceNodeAllocatable: []
makeIPTablesUtilChains: false
oomScoreAdj: 0
resolvConf: ""
volumePluginDir: /run/volume-plugins
failSwapOn: false

# An image that is collected cannot be pulled again.
imageGCHighThresholdPercent: 100
evictionHard: {memory.available: 0%}
