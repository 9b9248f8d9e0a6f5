#include "policy/PolicyFolder.h"

#include <unistd.h>

#include <cstdio>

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

Status PolicyFolder::saveTogether(const std::vector<VerifiedPolicy>& policies) const
{
    // They go into a twin of the folder, which then changes places with it in one step.
    std::error_code problem;
    const Path folder = std::filesystem::weakly_canonical(m_folder, problem);
    const Path twin = folder.parent_path() / ("." + folder.filename().native() + ".next");
    const auto exchange = [&]() -> Status {
        using enum std::filesystem::copy_options;
        if (!problem && removeTree(twin))
            std::filesystem::copy(folder, twin, recursive | copy_symlinks | create_hard_links, problem);
        if (problem)
            return fail("cannot copy {}: {}", m_folder.native(), problem.message());
        for (const VerifiedPolicy& policy : policies)
            TRY(PolicyFolder(twin, m_authors).save(policy));
        TRY(checked(renameat2(AT_FDCWD, twin.c_str(), AT_FDCWD, folder.c_str(), RENAME_EXCHANGE),
                    "save the policies"));
        return checked(fsync(TRY(openFile(folder.parent_path())).get()), "save the policies");
    };
    Status saved = exchange();
    std::ignore = removeTree(twin);
    return saved;
}

} // namespace mayfly
