#pragma once

#include "base/Json.h"
#include "base/Process.h"

namespace mayfly::kubernetes {

struct Credential {
    /// A file, or several with colons between them.
    std::string kubeconfig;
    std::string context;
    MAYFLY_FIELDS(kubeconfig, context)
};

/// cluster.json. It names credentials, and holds none.
struct Connection {
    std::string kubectl;
    /// HOME and PATH, for the programs that a kubeconfig may call.
    std::vector<std::string> environment;
    Credential engine;
    Credential verifier;
    MAYFLY_FIELDS(kubectl, environment, engine, verifier)

    static Result<Connection> load(const Path& file);
};

/// Calls the API server through the user's kubectl, so that every kind of kubeconfig works and the caller
/// parses no HTTP or TLS. An error that is a refusal means that the server answered, and did nothing.
class Kubectl {
public:
    static constexpr Seconds requestTime{15};

    Kubectl(const Connection& connection, const Credential& credential);

    /// As the kubeconfig has it. It asks no server.
    Result<std::string> contextName() const;

    /// Empty if the server says that there is no such object.
    Result<std::optional<json::Reader>> get(const std::string& path) const;
    Result<std::string> getText(const std::string& path) const;
    Result<json::Reader> create(const std::string& path, std::string_view object) const;
    Result<json::Reader> remove(const std::string& path, std::string_view options) const;

    /// Shows `see` each event until it gives true. False if the deadline, `cancelFd` or the server ended it.
    Result<bool> watch(const std::string& path, const std::function<bool(const json::Reader&)>& see,
                       Deadline deadline, int cancelFd) const;

private:
    [[nodiscard]] Command commandFor(std::vector<std::string> words, std::vector<int> descriptors) const;
    Result<std::string> call(std::vector<std::string> words, std::string_view body = {}) const;

    Command m_command;
};

/// The text at a path of members, or nothing.
std::string textAt(const json::Reader& object, std::initializer_list<const char*> path);
std::optional<json::Reader> valueAt(const json::Reader& object, std::initializer_list<const char*> path);

} // namespace mayfly::kubernetes
