#include "evidence/SavedFilters.h"

#include "evidence/Search.h"

namespace mayfly::runs {
namespace {

constexpr size_t longestFilterName = 100;

Failure noFilterNamed(const std::string& name, const SavedFilters::ByName& filters)
{
    std::vector<std::string> names;
    std::ranges::transform(filters, std::back_inserter(names), [](const auto& saved) { return saved.first; });
    const auto closest = closestWord(name, names);
    return refuse("there is no saved filter \"{}\"", name)
        .withCure(closest ? fmt::format("Did you mean \"{}\"?", *closest)
                          : "`mayfly filter list` lists them.");
}

} // namespace

Result<SavedFilters::ByName> SavedFilters::all() const
{
    if (!isPresent(m_file))
        return ByName();
    return json::decode<ByName>(TRY(readFile(m_file))).during(m_file.native());
}

Result<std::string> SavedFilters::named(const std::string& name) const
{
    const ByName filters = TRY(all());
    if (!filters.contains(name))
        return noFilterNamed(name, filters);
    return filters.at(name);
}

Status SavedFilters::save(const std::string& name, const std::string& filter) const
{
    if (trimmed(name).empty() || name.size() > longestFilterName || printable(name) != name)
        return refuse("a filter's name must be one line of text, of up to {} bytes", longestFilterName);
    if (TRY(Search::of(filter)).conditions.empty() || !isUtf8(filter))
        return refuse("a saved filter must be UTF-8 text with at least one condition");
    return change([&](ByName& filters) {
        filters[name] = trimmed(filter);
        return Status();
    });
}

Status SavedFilters::remove(const std::string& name) const
{
    return change(
        [&](ByName& filters) { return filters.erase(name) > 0 ? Status() : noFilterNamed(name, filters); });
}

Status SavedFilters::change(const std::function<Status(ByName&)>& edit) const
{
    TRY(makeFolders(m_file.parent_path()));
    const Fd lock = TRY(lockFile(m_file.native() + ".lock", 10s));
    if (!lock)
        return fail("another program is changing the saved filters");
    ByName filters = TRY(all());
    TRY(edit(filters));
    return replaceFile(m_file, json::encode(filters, json::Style::Readable) + "\n");
}

} // namespace mayfly::runs
