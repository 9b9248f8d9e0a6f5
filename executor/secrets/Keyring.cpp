#include "secrets/Keyring.h"

#include "base/MemoryFile.h"
#include "base/Process.h"
#include "base/Programs.h"
#include "base/Random.h"

#include <cstdlib>

namespace mayfly::keyring {
namespace {

constexpr const char* idAttribute = "mayfly-item";
/// Long enough to answer a prompt for the keyring's password.
constexpr Seconds patience{60};

std::string sessionBus()
{
    const char* address = std::getenv("DBUS_SESSION_BUS_ADDRESS");
    return address ? address : "";
}

/// What it printed, which may be a secret and so never goes into an error.
Result<std::string> secretTool(const std::string& bus, std::vector<std::string> arguments,
                               std::string_view input = {})
{
    if (bus.empty())
        return fail("this session has no keyring");
    const Fd given = TRY(makeSealedMemoryFile("secret", input));
    const Fd givenFromStart = TRY(openFile(pathOfFd(given.get())));
    const Fd printed = TRY(makeMemoryFile("secret"));
    const Fd complaint = TRY(makeMemoryFile("complaint"));
    const Child tool =
        TRY(Child::start({.program = TRY(systemProgram("secret-tool", "libsecret-tools")),
                          .arguments = std::move(arguments),
                          .environment = {"DBUS_SESSION_BUS_ADDRESS=" + bus, "LC_ALL=C.UTF-8"},
                          .descriptors = {givenFromStart.get(), printed.get(), complaint.get()}}));
    const std::optional<int> code = tool.wait(patience);
    if (!code)
        return fail("the keyring did not answer within {} s", patience.count());
    if (*code == 0)
        return readFile(pathOfFd(printed.get()));
    const std::string words(trimmed(TRY(readFile(pathOfFd(complaint.get())))));
    return fail("{}", words.empty() ? "the keyring is locked, or no longer holds it" : words);
}

Result<std::string> search(const std::string& bus, const std::string& id)
{
    return secretTool(bus, {"search", idAttribute, id});
}

std::string busFor(const Item& item)
{
    return item.bus == sessionBus() || search(sessionBus(), item.id).value_or("").empty() ? item.bus
                                                                                          : sessionBus();
}

} // namespace

bool answers()
{
    return search(sessionBus(), "none").has_value();
}

Result<Item> store(const std::string& label, std::string_view value)
{
    Item item{uniqueId("secret"), sessionBus()};
    TRY(secretTool(item.bus, {"store", "--label", label, "application", "mayfly", idAttribute, item.id},
                   value));
    return item;
}

Result<std::string> read(const Item& item)
{
    return secretTool(busFor(item), {"lookup", idAttribute, item.id});
}

Status remove(const Item& item)
{
    const std::string bus = busFor(item);
    if (!TRY(search(bus, item.id)).empty())
        TRY(secretTool(bus, {"clear", idAttribute, item.id}));
    return {};
}

} // namespace mayfly::keyring
