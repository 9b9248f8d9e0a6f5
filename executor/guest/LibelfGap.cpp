// The libelf.a of elfutils 0.192, as in Debian 13, calls these two but was packed without them. They keep a
// tree of search.h, whose root comes first. They are weak, so a libelf that has its own can still be linked.

#include <search.h>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" [[gnu::weak]] void eu_search_tree_init(void** root)
{
    *root = nullptr;
}

extern "C" [[gnu::weak]] void eu_search_tree_fini(void** root, void (*freeNode)(void*))
{
    tdestroy(*root, freeNode);
    *root = nullptr;
}
// NOLINTEND(readability-identifier-naming)
