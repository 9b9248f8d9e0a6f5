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
            if (folder == "images")
                borrowImages();
            else
                std::filesystem::copy(original() / folder, path() / folder,
                                      folder == "cache" ? recursive | create_hard_links : recursive);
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
    /// A hard link would touch the files' change times, and every other suite's engine would hash them again.
    void borrowImages() const
    {
        namespace fs = std::filesystem;
        for (const fs::directory_entry& image :
             fs::directory_iterator(fs::canonical(original() / "images"))) {
            const Path borrowed = path() / "images" / image.path().filename();
            fs::create_directories(borrowed);
            for (const fs::directory_entry& part : fs::directory_iterator(image))
                fs::create_symlink(part, borrowed / part.path().filename());
        }
    }

    /// Beside the original, since hard links cannot cross filesystems.
    QTemporaryDir m_folder{
        QString::fromStdString(std::filesystem::canonical(original()).native() + "-gui-XXXXXX")};
};

} // namespace mayfly
