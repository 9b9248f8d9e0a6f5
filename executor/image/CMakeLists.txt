mayfly_library(image
    SOURCES Image.cpp ImageFolder.cpp
    USES mayfly::policy)
