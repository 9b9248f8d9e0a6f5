# The protocol alone, so that whoever starts a worker links no archive parser.
mayfly_library(worker SOURCES WorkerProtocol.cpp USES mayfly::image mayfly::jail mayfly::payload)

add_library(mayfly_unpacking STATIC
    ArchiveReader.cpp EntryPoint.cpp Erofs.cpp GuestRoot.cpp ImageAssembly.cpp ImageImport.cpp LayerAssembly.cpp
    PayloadAssembly.cpp PodAssembly.cpp Script.cpp ToolArchive.cpp Tree.cpp)
target_link_libraries(mayfly_unpacking PUBLIC mayfly::runner mayfly::worker LibArchive::LibArchive)

mayfly_program(mayfly-worker ${MAYFLY_HELPER_DIR} SOURCES main.cpp USES mayfly_unpacking)
