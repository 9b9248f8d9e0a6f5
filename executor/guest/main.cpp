#include "guest/Session.h"

int main()
{
    return mayfly::guest::runAsInit(mayfly::guest::superviseAndDeliver);
}
