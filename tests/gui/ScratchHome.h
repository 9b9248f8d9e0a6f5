#pragma once

#include "api/EngineClient.h"

#include <QTemporaryDir>

namespace mayfly {

/// A home with some of the folders of the one in MAYFLY_TEST_HOME. Its engine ends with it.
class ScratchHome {
public:
    static Path original() { return qEnvironmentVariable("MAYFLY_TEST_HOME").toStdString(); }

    explicit ScratchHome(const std::vector<std::string>& folders = {"keys", "policies", "evidence", "images",
                                                                    "cache"})
    {
        using enum std::filesystem::copy_options;
        for (const std::string& folder : folders) {
            const bool large = folder == "images" || folder == "cache";
            std::filesystem::copy(original() / folder, path() / folder,
                                  large ? recursive | create_hard_links : recursive);
        }
        // A spare would take a core from the other tests.
        if (!folders.empty())
            std::ignore = writeFile(home().settings(), R"({"spares": 0})");
    }

    ~ScratchHome() { std::ignore = engine().stop(); }

    [[nodiscard]] Path path() const { return m_folder.path().toStdString(); }
    [[nodiscard]] Home home() const { return Home(path()); }
    [[nodiscard]] EngineClient engine() const { return EngineClient(home()); }

private:
    /// Beside the original, since hard links cannot cross filesystems.
    QTemporaryDir m_folder{
        QString::fromStdString(std::filesystem::canonical(original()).native() + "-gui-XXXXXX")};
};

} // namespace mayfly
