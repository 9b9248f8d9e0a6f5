#pragma once

#include "kubernetes/Kubectl.h"
#include "records/Footprint.h"

namespace mayfly::kubernetes {

inline constexpr const char* runLabel = "mayfly/run-id";
inline constexpr const char* sandboxLabel = "mayfly/sandbox-id";

/// A Pod with one container, as the API server showed it.
class PodView {
public:
    explicit PodView(json::Reader object)
        : m_object(std::move(object))
    {
    }

    [[nodiscard]] const json::Reader& object() const { return m_object; }
    [[nodiscard]] std::string uid() const { return textAt(m_object, {"metadata", "uid"}); }
    [[nodiscard]] std::string version() const { return textAt(m_object, {"metadata", "resourceVersion"}); }
    [[nodiscard]] std::string label(const char* name) const;
    [[nodiscard]] std::vector<std::string> finalizers() const;
    [[nodiscard]] bool isBeingDeleted() const;
    [[nodiscard]] bool isRunning() const;
    /// Its container has ended, or will never start.
    [[nodiscard]] bool hasEnded() const;
    /// The text at a path in its container's status.
    [[nodiscard]] std::string container(std::initializer_list<const char*> path) const;
    /// In the cluster's words, what keeps it from running. Empty if nothing is known to.
    [[nodiscard]] std::string trouble() const;

private:
    [[nodiscard]] std::vector<json::Reader> listAt(std::initializer_list<const char*> path) const;
    [[nodiscard]] std::optional<json::Reader> containerState(const char* state) const;

    json::Reader m_object;
};

/// The Pods of one namespace, as one credential may see and change them.
class Pods {
public:
    Pods(Kubectl kubectl, std::string podNamespace)
        : m_kubectl(std::move(kubectl))
        , m_namespace(std::move(podNamespace))
    {
    }

    Result<std::string> namespaceUid() const;
    /// Fails unless the NetworkPolicy default-deny shuts in every Pod of the namespace. Gives its UID.
    Result<std::string> checkDefaultDeny() const;
    /// As the server's authorizer sees it.
    Result<bool> may(const std::string& verb, const std::string& subresource = {}) const;

    Result<PodView> create(std::string_view object) const;
    /// Empty on a 404.
    Result<std::optional<PodView>> find(const std::string& name) const;
    Result<std::string> log(const std::string& name) const;
    /// Only if it has that UID.
    Result<PodView> remove(const PodIdentity& pod) const;

    /// Follows it until it is `wanted`, and gives the last that was seen of it. Empty if it is gone.
    Result<std::optional<PodView>> await(const PodView& pod,
                                         const std::function<bool(const PodView&)>& wanted, Deadline deadline,
                                         int cancelFd = -1) const;

private:
    [[nodiscard]] std::string path() const { return "/api/v1/namespaces/" + m_namespace + "/pods"; }

    Kubectl m_kubectl;
    std::string m_namespace;
};

} // namespace mayfly::kubernetes
