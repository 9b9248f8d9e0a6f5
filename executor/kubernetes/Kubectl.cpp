#include "kubernetes/Kubectl.h"

#include "base/MemoryFile.h"

#include <fnmatch.h>
#include <sys/prctl.h>

#include <csignal>

namespace mayfly::kubernetes {
namespace {

constexpr int64_t largestAnswer = 16 * mib;

/// A timeout, a server's own error or a Pod that exists already leave it open what a request did.
bool saysNothingWasDone(const std::string& line)
{
    constexpr std::array verdicts{"Error from server (Forbidden)*",
                                  "Error from server (NotFound)*",
                                  "Error from server (BadRequest)*",
                                  "Error from server (Invalid)*",
                                  "Error from server (TooManyRequests)*",
                                  "Error from server*admission webhook * denied the request*",
                                  "The * is invalid*",
                                  "error: You must be logged in*",
                                  "The connection to the server * was refused*",
                                  "Unable to connect to the server: getting credentials*"};
    return std::ranges::any_of(verdicts,
                               [&](const char* each) { return fnmatch(each, line.c_str(), 0) == 0; });
}

Failure failureFrom(std::string_view complaint)
{
    std::vector<std::string> lines = split(complaint, "\n");
    std::erase_if(lines, [](const std::string& line) { return line.starts_with("Warning:"); });
    // A credential plugin may have had its say first.
    const std::vector<std::string> verdict(std::ranges::find_if(lines, saysNothingWasDone), lines.end());
    return verdict.empty() ? fail("kubectl failed: {}", join(lines, " ").substr(0, kib))
                           : refuse("{}", join(verdict, " ").substr(0, kib));
}

} // namespace

Result<Connection> Connection::load(const Path& file)
{
    if (!isPresent(file))
        return fail("no cluster is connected").withCure("Run `mayfly cluster connect`.");
    return json::decode<Connection>(TRY(readFile(file, mib))).during(file.native());
}

Kubectl::Kubectl(const Connection& connection, const Credential& credential)
    : m_command{connection.kubectl, {"--context=" + credential.context}, connection.environment}
{
    m_command.environment.push_back("KUBECONFIG=" + credential.kubeconfig);
    // No request may go out after whoever made it has died.
    m_command.prepare = [] { return prctl(PR_SET_PDEATHSIG, SIGKILL) == 0; };
}

Command Kubectl::commandFor(std::vector<std::string> words, std::vector<int> descriptors) const
{
    Command command = m_command;
    command.arguments.insert(command.arguments.end(), words.begin(), words.end());
    command.descriptors = std::move(descriptors);
    return command;
}

Result<std::string> Kubectl::call(std::vector<std::string> words, std::string_view body) const
{
    const Fd input = TRY(openFile(pathOfFd(TRY(makeSealedMemoryFile("request", body)).get())));
    const Fd answer = TRY(makeMemoryFile("answer"));
    const Fd complaint = TRY(makeMemoryFile("complaint"));
    words.push_back(fmt::format("--request-timeout={}s", requestTime.count()));
    const Child kubectl =
        TRY(Child::start(commandFor(std::move(words), {input.get(), answer.get(), complaint.get()})));
    const std::optional<int> code = kubectl.wait(requestTime + 2s);
    if (!code)
        return fail("kubectl did not finish in time");
    if (*code != 0)
        return failureFrom(TRY(readFile(pathOfFd(complaint.get()), largestAnswer)));
    return readFile(pathOfFd(answer.get()), largestAnswer);
}

Result<std::string> Kubectl::contextName() const
{
    return call({"config", "view", "--minify", "--output=jsonpath={.current-context}"});
}

Result<std::string> Kubectl::getText(const std::string& path) const
{
    return call({"get", "--raw", path});
}

Result<std::optional<json::Reader>> Kubectl::get(const std::string& path) const
{
    const auto text = getText(path);
    if (text)
        return TRY(json::Reader::parse(*text).during("the cluster's answer"));
    // A 404 from a proxy, or for an unknown path, does not name the object.
    const std::string& words = text.error().message;
    if (words.starts_with("Error from server (NotFound)") &&
        words.ends_with(fmt::format("\"{}\" not found", Path(path).filename().native())))
        return std::nullopt;
    return Failure(text.error());
}

Result<json::Reader> Kubectl::create(const std::string& path, std::string_view object) const
{
    auto answer = json::Reader::parse(TRY(call({"create", "--raw", path, "--filename=-"}, object)));
    return answer ? answer : fail("the cluster's answer: {}", answer.error().message);
}

Result<json::Reader> Kubectl::remove(const std::string& path, std::string_view options) const
{
    return json::Reader::parse(TRY(call({"delete", "--raw", path, "--filename=-"}, options)));
}

Result<bool> Kubectl::watch(const std::string& path, const std::function<bool(const json::Reader&)>& see,
                            Deadline deadline, int cancelFd) const
{
    Pipe events = TRY(makePipe());
    const Fd complaint = TRY(makeMemoryFile("complaint"));
    const Child kubectl =
        TRY(Child::start(commandFor({"get", "--raw", path}, {-1, events.writeEnd.get(), complaint.get()})));
    events.writeEnd.close();
    for (std::string unread; std::ssize(unread) < largestAnswer;) {
        std::array<pollfd, 2> watched{{{events.readEnd.get(), POLLIN}, {cancelFd, POLLIN}}};
        if (deadline.passed() || !waitForAny(watched, deadline) || watched[1].revents != 0)
            return false;
        const std::string more = TRY(readSome(events.readEnd.get(), 64 * kib));
        if (more.empty() && kubectl.wait(deadline).value_or(0) != 0)
            return failureFrom(TRY(readFile(pathOfFd(complaint.get()), largestAnswer)));
        if (more.empty())
            return false;
        unread += more;
        for (size_t end = 0; (end = unread.find('\n')) != std::string::npos; unread.erase(0, end + 1)) {
            if (see(TRY(json::Reader::parse(unread.substr(0, end)).during("the cluster's answer"))))
                return true;
        }
    }
    return fail("the cluster's answer is longer than the limit of {}", sizeInWords(largestAnswer));
}

std::optional<json::Reader> valueAt(const json::Reader& object, std::initializer_list<const char*> path)
{
    std::optional<json::Reader> value = object;
    for (const char* name : path)
        value = value ? value->find(name) : std::nullopt;
    return value;
}

std::string textAt(const json::Reader& object, std::initializer_list<const char*> path)
{
    const std::optional<json::Reader> value = valueAt(object, path);
    return value ? value->text().value_or("") : "";
}

} // namespace mayfly::kubernetes
