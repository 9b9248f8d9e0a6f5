#include "kubernetes/Pods.h"

namespace mayfly::kubernetes {

std::vector<json::Reader> PodView::listAt(std::initializer_list<const char*> path) const
{
    const std::optional<json::Reader> list = valueAt(m_object, path);
    return list ? list->elements().value_or(std::vector<json::Reader>()) : std::vector<json::Reader>();
}

std::string PodView::label(const char* name) const
{
    return textAt(m_object, {"metadata", "labels", name});
}

std::vector<std::string> PodView::finalizers() const
{
    std::vector<std::string> names;
    for (const json::Reader& name : listAt({"metadata", "finalizers"}))
        names.push_back(name.text().value_or(""));
    return names;
}

bool PodView::isBeingDeleted() const
{
    return !textAt(m_object, {"metadata", "deletionTimestamp"}).empty();
}

std::optional<json::Reader> PodView::containerState(const char* state) const
{
    const std::vector<json::Reader> statuses = listAt({"status", "containerStatuses"});
    return statuses.empty() ? std::nullopt : valueAt(statuses.front(), {"state", state});
}

std::string PodView::container(std::initializer_list<const char*> path) const
{
    const std::vector<json::Reader> statuses = listAt({"status", "containerStatuses"});
    return statuses.empty() ? "" : textAt(statuses.front(), path);
}

bool PodView::isRunning() const
{
    return containerState("running").has_value();
}

bool PodView::hasEnded() const
{
    const std::string waiting = container({"state", "waiting", "reason"});
    return containerState("terminated") || textAt(m_object, {"status", "phase"}) == "Failed" ||
           waiting == "ImagePullBackOff" || waiting == "InvalidImageName" ||
           waiting.starts_with("CreateContainer");
}

std::string PodView::trouble() const
{
    std::vector<std::string> words{
        textAt(m_object, {"status", "reason"}), textAt(m_object, {"status", "message"}),
        container({"state", "waiting", "reason"}), container({"state", "waiting", "message"})};
    // Otherwise the message is whatever the tool last wrote there.
    if (container({"state", "terminated", "reason"}) == "StartError")
        words.push_back(container({"state", "terminated", "message"}));
    for (const json::Reader& condition : listAt({"status", "conditions"})) {
        if (textAt(condition, {"type"}) == "PodScheduled")
            words.push_back(textAt(condition, {"message"}));
    }
    std::erase(words, "");
    return join(words, ": ").substr(0, kib);
}

Result<std::string> Pods::namespaceUid() const
{
    const auto object = TRY(m_kubectl.get("/api/v1/namespaces/" + m_namespace));
    std::string uid = object ? textAt(*object, {"metadata", "uid"}) : "";
    if (uid.empty())
        return fail("the cluster has no namespace {}", m_namespace);
    return uid;
}

Result<std::string> Pods::checkDefaultDeny() const
{
    const auto object = TRY(m_kubectl.get(
        fmt::format("/apis/networking.k8s.io/v1/namespaces/{}/networkpolicies/default-deny", m_namespace)));
    const auto spec = object ? object->find("spec") : std::nullopt;
    const std::string rules = spec ? spec->canonical() : "";
    if (rules != R"({"podSelector":{},"policyTypes":["Ingress","Egress"]})" &&
        rules != R"({"podSelector":{},"policyTypes":["Egress","Ingress"]})")
        return refuse("the namespace {} has no NetworkPolicy default-deny that shuts in every Pod",
                      m_namespace)
            .withCure("Apply the one that comes with Mayfly.");
    return textAt(*object, {"metadata", "uid"});
}

Result<bool> Pods::may(const std::string& verb, const std::string& subresource) const
{
    const std::map<std::string, std::string> question{
        {"namespace", m_namespace}, {"verb", verb}, {"resource", "pods"}, {"subresource", subresource}};
    const json::Reader review = TRY(m_kubectl.create(
        "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews",
        fmt::format(R"({{"apiVersion":"authorization.k8s.io/v1","kind":"SelfSubjectAccessReview",)"
                    R"("spec":{{"resourceAttributes":{}}}}})",
                    json::encode(question))));
    const std::optional<json::Reader> allowed = valueAt(review, {"status", "allowed"});
    return allowed && TRY(allowed->boolean());
}

Result<PodView> Pods::create(std::string_view object) const
{
    return PodView(TRY(m_kubectl.create(path(), object)));
}

Result<std::optional<PodView>> Pods::find(const std::string& name) const
{
    std::optional<json::Reader> object = TRY(m_kubectl.get(path() + "/" + name));
    return object ? std::optional(PodView(std::move(*object))) : std::nullopt;
}

Result<std::string> Pods::log(const std::string& name) const
{
    return m_kubectl.getText(fmt::format("{}/{}/log?limitBytes=4096", path(), name));
}

Result<PodView> Pods::remove(const PodIdentity& pod) const
{
    const std::string options = fmt::format(
        R"({{"apiVersion":"v1","kind":"DeleteOptions","propagationPolicy":"Foreground","preconditions":{{"uid":{}}}}})",
        json::encode(pod.uid));
    return PodView(TRY(m_kubectl.remove(path() + "/" + pod.name, options)));
}

Result<std::optional<PodView>> Pods::await(const PodView& pod,
                                           const std::function<bool(const PodView&)>& wanted,
                                           Deadline deadline, int cancelFd) const
{
    const std::string name = textAt(pod.object(), {"metadata", "name"});
    std::optional<PodView> last = pod;
    const auto isSettled = [&] { return !last || wanted(*last); };
    const auto see = [&](const json::Reader& event) {
        const std::string type = textAt(event, {"type"});
        if (type == "DELETED")
            last.reset();
        else if (const auto object = event.find("object"); object && type != "ERROR")
            last.emplace(*object);
        return isSettled();
    };
    while (!isSettled()) {
        const std::string query = fmt::format("?watch=1&fieldSelector=metadata.name%3D{}&resourceVersion={}",
                                              name, last->version());
        // A server ends a watch when it likes, and at once if the version is too old for it.
        if (TRY(m_kubectl.watch(path() + query, see, deadline, cancelFd)) || deadline.passed() ||
            waitUntilReadable(cancelFd, 200ms))
            break;
        last = TRY(find(name));
    }
    return last;
}

} // namespace mayfly::kubernetes
