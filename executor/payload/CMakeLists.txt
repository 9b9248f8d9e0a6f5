mayfly_library(payload
    SOURCES Launch.cpp Parcel.cpp ParcelDigests.cpp RunRequest.cpp SafePath.cpp
    USES mayfly::policy mayfly::wire)
