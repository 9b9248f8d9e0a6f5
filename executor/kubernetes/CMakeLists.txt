# What the engine, the verifier and `doctor` share.
mayfly_library(kubernetes USES mayfly::records)
