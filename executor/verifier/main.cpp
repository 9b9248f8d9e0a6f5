#include "trust/KeyFolder.h"
#include "verifier/Verifier.h"
#include "wire/Channel.h"

#include <unistd.h>

using namespace mayfly;

namespace {

Result<std::string> serve(wire::Channel& engine, const Path& keyFolder, const Path& clusterFile)
{
    const auto request = TRY(engine.receive<verifier::Request>(10s));
    const PrivateKey key = TRY(KeyFolder(keyFolder).privateKey(KeyRole::Verifier));
    return std::visit([&](const auto& chosen) { return verifier::answer(chosen, key, clusterFile); },
                      request);
}

} // namespace

int main(int count, char** arguments)
{
    if (count != 3) {
        std::ignore = writeAll(STDERR_FILENO, "This program is started by Mayfly's engine.\n");
        return 2;
    }
    wire::Channel engine(Fd(STDIN_FILENO), verifier::largestMessage);
    return engine.send(wire::toAnswer(serve(engine, arguments[1], arguments[2])), 10s) ? 0 : 1;
}
