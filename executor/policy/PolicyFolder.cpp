#include "policy/PolicyFolder.h"

namespace mayfly {

std::vector<std::string> PolicyFolder::names() const
{
    std::vector<std::string> names;
    for (const Path file : listFolder(m_folder).value_or(std::vector<std::string>())) {
        if (file.extension() == ".jws")
            names.push_back(file.stem());
    }
    return names;
}

Result<VerifiedPolicy> PolicyFolder::load(const std::string& name) const
{
    const Path file = m_folder / (name + ".jws");
    if (!checkName("name", name) || !isPresent(file)) {
        if (name.ends_with(".json") || isPresent(m_folder / (name + ".json")))
            return refuse("the policy {} is not signed", name)
                .withCure("Install it with `mayfly policy sign FILE`, then choose it by its name.");
        return refuse("there is no policy named {}", name)
            .withCure(names().empty() ? "Run `mayfly init`." : "There are: " + joinFirst(names(), 20) + ".");
    }
    VerifiedPolicy policy =
        TRY(verify(TRY(readFile(file, 2 * Policy::largestFile))).during("the policy " + name));
    if (policy->name != name)
        return refuse("the file of the policy {} has been altered: it holds the policy {}", name,
                      policy->name);
    return policy;
}

Status PolicyFolder::save(const VerifiedPolicy& policy) const
{
    TRY(makeFolders(m_folder));
    return replaceFile(m_folder / (policy->name + ".jws"), policy.token() + "\n");
}

} // namespace mayfly
