mayfly_library(api
    SOURCES Delivery.cpp EngineClient.cpp EngineSocket.cpp RunClient.cpp
    USES mayfly::evidence mayfly::payload mayfly::wire)
