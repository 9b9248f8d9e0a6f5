#include "preparation/Registries.h"

#include "policy/Hosts.h"

namespace mayfly {
namespace {

using Settings = Registries::Variables;

std::string valueIn(const Settings& settings, const std::string& key, const std::string& otherwise = "")
{
    const auto found = settings.find(key);
    return found == settings.end() || found->second.empty() ? otherwise : found->second;
}

/// Lines without comments, blank ones or carriage returns. A file that is missing has none.
std::vector<std::string> settingLines(const Path& file)
{
    std::vector<std::string> lines = split(withoutByteOrderMark(readFile(file).value_or("")), "\r\n");
    std::erase_if(lines, [](const std::string& line) {
        return trimmed(line).empty() || trimmed(line).starts_with('#') || trimmed(line).starts_with(';');
    });
    return lines;
}

void readNpmrc(const Path& file, const Settings& environment, Settings& settings)
{
    for (const std::string& line : settingLines(file)) {
        const size_t equals = line.find('=');
        if (equals == std::string::npos)
            continue;
        const std::vector<std::string> words = split(line.substr(equals + 1), " \t\"';#");
        std::string value = words.empty() ? "" : words.front();
        for (const auto& [name, replacement] : environment) {
            if (const size_t at = value.find("${" + name + "}"); at != std::string::npos)
                value.replace(at, name.size() + 3, replacement);
        }
        settings[std::string(trimmed(line.substr(0, equals)))] = value;
    }
}

Result<Registries> configuredForNpm(const Settings& environment, const Path& root)
{
    Settings variables;
    for (const auto& [name, value] : environment) {
        if (constexpr std::string_view prefix = "npm_config_";
            lowerCase(name).starts_with(prefix) && !value.empty())
            variables[lowerCase(name.substr(prefix.size()))] = value;
    }
    std::vector<Path> files{root / "etc/npmrc", root / "usr/etc/npmrc", root / "usr/local/etc/npmrc"};
    if (variables.contains("globalconfig"))
        files = {variables.at("globalconfig")};
    files.emplace_back(valueIn(variables, "userconfig", valueIn(environment, "HOME") + "/.npmrc"));
    Settings settings;
    for (const Path& file : files)
        readNpmrc(file, environment, settings);
    variables.merge(settings);

    Registries registries;
    for (const auto& [key, value] : variables) {
        if (key == "registry" && !value.empty())
            registries.main = TRY(registryUrl(value));
        else if (key.starts_with('@') && key.ends_with(":registry"))
            registries.scopes[key.substr(0, key.find(':'))] = TRY(registryUrl(value));
    }
    return registries;
}

/// Keys become "[section]key". An indented line continues a value.
void readPipConf(const Path& file, Settings& settings)
{
    std::string section;
    std::string key;
    size_t keyIndent = 0;
    for (const std::string& line : settingLines(file)) {
        const size_t indent = line.find_first_not_of(" \t");
        if (!key.empty() && indent > keyIndent) {
            settings[key] += line;
        } else if (line[indent] == '[') {
            section = trimmed(line);
            key.clear();
        } else if (const size_t end = line.find_first_of("=:"); end != std::string::npos) {
            key = section + join(split(lowerCase(trimmed(line.substr(0, end))), "-_"), "-");
            keyIndent = indent;
            settings[key] = trimmed(line.substr(end + 1));
        }
    }
}

Result<Registries> configuredForPip(const Settings& environment, const Path& root)
{
    const Path home = valueIn(environment, "HOME", "/");
    const Path chosen = valueIn(environment, "PIP_CONFIG_FILE");
    std::vector<Path> files;
    if (chosen != "/dev/null")
        files = {root / "etc/xdg/pip/pip.conf", root / "etc/pip.conf"};
    if (isPresent(chosen))
        files.push_back(chosen);
    else
        files.insert(files.end(),
                     {home / ".pip/pip.conf",
                      Path(valueIn(environment, "XDG_CONFIG_HOME", home / ".config")) / "pip/pip.conf"});
    Settings settings;
    for (const Path& file : files)
        readPipConf(file, settings);
    const auto urls = [&](const std::string& variable, const std::string& key) {
        const std::string inFiles = valueIn(settings, "[install]" + key, valueIn(settings, "[global]" + key));
        return split(valueIn(environment, variable, inFiles), " \t\n");
    };

    Registries registries;
    for (const std::string& url : urls("PIP_INDEX_URL", "index-url"))
        registries.main = TRY(registryUrl(url));
    for (const std::string& url : urls("PIP_EXTRA_INDEX_URL", "extra-index-url"))
        registries.extra.push_back(TRY(registryUrl(url)));
    return registries;
}

} // namespace

Result<Registries> Registries::configured(Ecosystem ecosystem, const Variables& environment,
                                          const Path& systemRoot)
{
    return (ecosystem == Ecosystem::Npm ? configuredForNpm : configuredForPip)(environment, systemRoot)
        .during(fmt::format("your settings for {}", nameOf(ecosystem)));
}

std::vector<std::string> Registries::all() const
{
    std::vector<std::string> urls{main};
    urls.insert(urls.end(), extra.begin(), extra.end());
    for (const auto& [scope, url] : scopes)
        urls.push_back(url);
    return urls;
}

Result<std::string> registryUrl(std::string_view text)
{
    text = trimmed(text);
    if (!text.starts_with("https://") && !text.starts_with("http://"))
        return refuse("a registry's address must begin with https:// or http://");
    const size_t begin = text.find("//") + 2;
    const size_t end = std::min(text.find('/', begin), text.size());
    // The address goes into a VM and into the evidence, and a password must do neither.
    std::string host = lowerCase(text.substr(begin, end - begin));
    host.erase(0, host.rfind('@') + 1);
    // In the VM, that name would be the VM itself.
    if (constexpr std::string_view local = "localhost"; host.substr(0, host.find(':')) == local)
        host.replace(0, local.size(), "127.0.0.1");
    std::string url = fmt::format("{}{}{}{}", text.substr(0, begin), host, text.substr(end),
                                  text.ends_with('/') ? "" : "/");
    if (printable(url) != url || contains(url, ' ') || !parseDestination(url))
        return refuse("the address of a registry is not a valid URL");
    return url;
}

} // namespace mayfly
