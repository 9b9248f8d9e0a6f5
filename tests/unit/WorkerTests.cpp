#include "Checks.h"
#include "base/Sha256.h"
#include "worker/PayloadAssembly.h"
#include "worker/ToolArchive.h"

#include <archive.h>
#include <archive_entry.h>

namespace mayfly {
namespace {

namespace fs = std::filesystem;

enum class Kind { File, Folder, Link, HardLink, Device, Pipe, Hole };

struct Member {
    std::string path;
    /// A file's bytes, or a link's target.
    std::string content;
    Kind kind = Kind::File;
};
using Members = std::vector<Member>;

void addMember(archive* writer, const Member& member)
{
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> owner(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry* entry = owner.get();
    const std::map<Kind, mode_t> types{
        {Kind::Folder, AE_IFDIR}, {Kind::Link, AE_IFLNK}, {Kind::Device, AE_IFCHR}, {Kind::Pipe, AE_IFIFO}};
    archive_entry_set_pathname(entry, member.path.c_str());
    archive_entry_set_mode(entry, (types.contains(member.kind) ? types.at(member.kind) : AE_IFREG) | 06644);
    archive_entry_set_size(entry, member.kind == Kind::File ? std::ssize(member.content) : 0);
    if (member.kind == Kind::Link)
        archive_entry_set_symlink(entry, member.content.c_str());
    if (member.kind == Kind::HardLink)
        archive_entry_set_hardlink(entry, member.content.c_str());
    if (member.kind == Kind::Hole) {
        archive_entry_set_size(entry, 1024 * gib);
        archive_entry_sparse_add_entry(entry, 0, 1);
    }
    ASSERT_EQ(archive_write_header(writer, entry), ARCHIVE_OK) << archive_error_string(writer);
    if (member.kind == Kind::File || member.kind == Kind::Hole)
        archive_write_data(writer, member.content.data(), member.content.size());
}

/// An archive in the format that `name` ends in.
std::string archiveOf(const std::string& name, const Members& members, const char* password = nullptr,
                      const char* cipher = "zip:encryption=aes256")
{
    std::string bytes(mib, '\0');
    size_t used = 0;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(),
                                                                         archive_write_free);
    EXPECT_EQ(archive_write_set_format_filter_by_ext(writer.get(), name.c_str()), ARCHIVE_OK);
    if (password) {
        EXPECT_EQ(archive_write_set_options(writer.get(), cipher), ARCHIVE_OK);
        archive_write_set_passphrase(writer.get(), password);
    }
    archive_write_open_memory(writer.get(), bytes.data(), bytes.size(), &used);
    for (const Member& member : members)
        addMember(writer.get(), member);
    EXPECT_EQ(archive_write_close(writer.get()), ARCHIVE_OK);
    return bytes.substr(0, used);
}

/// The start of an ELF file for the machine with this number.
std::string executableFor(char machine)
{
    return "\177ELF\2\1\1" + std::string(11, '\0') + machine + std::string(45, '\0');
}

class Worker : public testing::Test {
protected:
    Result<worker::PackedPayload> assemble(const Path& tool, const std::vector<Path>& inputs = {})
    {
        must(removeTree(work));
        const Parcel parcel = must(Parcel::collect(tool, inputs));
        job.entries = parcel.entries;
        return assemblePayload(job, parcel.content.get(), work);
    }

    Result<worker::PackedPayload> file(const std::string& name, const std::string& content)
    {
        return assemble(put(scratch / "given" / name, content));
    }

    Result<worker::PackedPayload> folder(const Members& members)
    {
        must(removeTree(scratch / "tool"));
        for (const Member& member : members)
            put(scratch / "tool" / member.path, member.content);
        return assemble(scratch / "tool");
    }

    Result<worker::PackedPayload> packed(const std::string& name, const Members& members)
    {
        return file(name, archiveOf(name, members));
    }

    /// As if all but so much of the budget were spent.
    Status unpackWithin(int64_t entries, int64_t bytes, const Members& members) const
    {
        PayloadBudget budget;
        must(budget.spend(PayloadBudget::mostEntries - entries, PayloadBudget::mostBytes - bytes));
        must(removeTree(work));
        return unpackArchive(put(scratch / "t.zip", archiveOf("t.zip", members)), work, {}, budget);
    }

    /// The command without its fixed folders, or else the error.
    static std::string commandOf(const Result<worker::PackedPayload>& payload)
    {
        if (!payload)
            return payload.error().text();
        return replaced(join(payload->launch.commandWith({}), " "), "/workspace/input/", "");
    }

    const ScratchFolder scratch;
    const Path work = scratch / "work";
    const Path input = work / "input";
    worker::PackPayload job;
};

TEST_F(Worker, ChoosesTheInterpreterByFirstLineAndThenByName)
{
    const std::vector<std::array<std::string, 3>> cases{
        {"a.py", "", "python3 a.py"},
        {"A.PY", "", "python3 A.PY"},
        {"отчёт 1.mjs", "", "node отчёт 1.mjs"},
        {"a.cjs", "", "node a.cjs"},
        {"a.sh", "", "bash a.sh"},
        {"a.sh", "#!/bin/sh -eu\n", "sh -eu a.sh"},
        {"a.py", "#!/bin/bash\n", "bash a.py"},
        {"a", "#! /usr/local/bin/python3.11", "python3 a"},
        {"a", "#!/usr/bin/env nodejs\n", "node a"},
        {"a", "#!/usr/bin/env -S TZ=UTC python3 -u\n", "python3 -u a"},
        {"a", "\xef\xbb\xbf#!/usr/bin/env python\r\n", "python3 a"},
        {"a.py", "#!/usr/bin/env -S uv run\n", "python3 a.py"},
        {"a.py", executableFor(62), "a.py"},
    };
    for (const auto& [name, content, command] : cases)
        EXPECT_EQ(commandOf(file(name, content)), command) << printable(content);
    EXPECT_EQ(modeOf(input / "a.py"), 0755) << "a download has lost its executable bit";
}

TEST_F(Worker, SaysWhyAFileCannotRun)
{
    EXPECT_TRUE(
        refused(file("a.txt", "hello"), "cannot run a.txt: it is not a Python, Node.js or shell script"));
    EXPECT_TRUE(refused(file("a", "#!/usr/bin/perl\n"), "asks for \"perl\""));
    EXPECT_TRUE(refused(file("a", "#!"), "asks for \"\""));
    EXPECT_TRUE(refused(file("a", executableFor('\xb7')), "not for x86-64"));
    EXPECT_TRUE(refused(file("a", "\177ELF"), "not for x86-64"));
}

TEST_F(Worker, UndoesOnlyWhatLinuxChokesOn)
{
    const std::string mark = "\xef\xbb\xbf";
    const std::vector<std::array<std::string, 3>> cases{
        {"a.sh", mark + "if :\r\nthen echo '\r'; fi\r\n", "if :\nthen echo '\r'; fi\n"},
        {"a", mark + "#!/bin/sh\n:\r\n", "#!/bin/sh\n:\r\n"},
        {"a", "#!/usr/bin/python3\r\npass\r\n", "#!/usr/bin/python3\npass\r\n"},
        {"a.py", mark + "pass\r\n", mark + "pass\r\n"},
        {"a.sh", "exit\n\0\r\n"s, "exit\n\0\r\n"s},
    };
    for (const auto& [name, saved, laidOut] : cases) {
        EXPECT_EQ(must(file(name, saved)).scriptsNormalised, saved == laidOut ? 0 : 1) << printable(saved);
        EXPECT_EQ(contentOf(input / name), laidOut);
    }
}

TEST_F(Worker, RepairsAToolsOtherScriptsButNeverAnInput)
{
    must(folder({{"main.py"}, {"lib/step.sh", ":\r\n"}, {"data.csv", "1\r\n"}}));
    EXPECT_EQ(must(assemble(scratch / "tool", {put(scratch / "sample.sh", ":\r\n")})).scriptsNormalised, 1);
    EXPECT_EQ(contentOf(input / "tool/lib/step.sh"), ":\n");
    EXPECT_EQ(contentOf(input / "tool/data.csv"), "1\r\n");
    EXPECT_EQ(contentOf(input / "sample.sh"), ":\r\n");
}

TEST_F(Worker, FindsTheEvidentEntryPoint)
{
    const std::vector<std::pair<Members, std::string>> cases{
        {{{"report.py"}, {"README.md"}, {"lib/other.py"}}, "python3 tool/report.py"},
        {{{"__main__.py"}, {"other.py"}}, "python3 tool/__main__.py"},
        {{{"index.js"}, {"other.js"}}, "node tool/index.js"},
        {{{"src/only.py"}, {"src/__init__.py"}, {"node_modules/x/a.js"}, {".git/hook.sh"}},
         "python3 tool/src/only.py"},
        {{{"package.json", R"({"main": "lib/app"})"}, {"lib/app.js"}, {"index.js"}}, "node tool/lib/app.js"},
        {{{"package.json", R"({"bin": "./b.js", "main": "m.js"})"}, {"b.js"}, {"m.js"}}, "node tool/b.js"},
        {{{"package.json", R"({"bin": {"x": "b.js", "y": "b.js"}})"}, {"b.js"}, {"m.js"}}, "node tool/b.js"},
        {{{"package.json", R"({"main": "../tool/b.js"})"}, {"b.js"}, {"index.js"}}, "node tool/index.js"},
        {{{"package.json", "{broken"}, {"a.js"}}, "node tool/a.js"},
    };
    for (const auto& [members, command] : cases)
        EXPECT_EQ(commandOf(folder(members)), command);
}

TEST_F(Worker, ListsTheCandidatesWhereThereAreSeveral)
{
    EXPECT_TRUE(refused(folder({{"b.sh"}, {"a.py"}, {"notes.txt"}}), "Choose with --entry: a.py, b.sh."));
    EXPECT_TRUE(
        refused(folder({{"setup.py"}, {"pkg/cli.py"}}), "Choose with --entry: pkg/cli.py, setup.py."));
    EXPECT_TRUE(refused(folder({{"notes.txt"}}), "holds no Python, Node.js or shell script"));
}

TEST_F(Worker, NeverRunsAnInstallerUnasked)
{
    const Members library{{"setup.py"}, {"pkg/__init__.py"}};
    EXPECT_TRUE(refused(folder(library), "Choose with --entry: setup.py."));
    job.entry = "setup.py";
    EXPECT_EQ(commandOf(folder(library)), "python3 tool/setup.py");
}

TEST_F(Worker, RunsTheEntryThatTheUserChose)
{
    const Members members{{"main.py"}, {"bin/other.sh"}};
    for (const char* entry : {"bin/other.sh", "./bin/other.sh", "tool/bin/other.sh"}) {
        job.entry = entry;
        EXPECT_EQ(commandOf(folder(members)), "bash tool/bin/other.sh");
    }
    job.entry = "absent.py";
    EXPECT_TRUE(refused(folder(members), "no file absent.py. Choose with --entry: bin/other.sh, main.py."));
    EXPECT_TRUE(refused(file("a.py", ""), "it is a single file"));
    job.entry = "../tool/main.py";
    EXPECT_TRUE(refused(folder(members), "climbs out"));
}

TEST_F(Worker, UnpacksEachFormatIntoAFolderOfItsName)
{
    for (const char* name : {"t.zip", "t.tar", "t.tar.gz", "t.tgz", "t.tar.bz2", "t.tar.xz"}) {
        EXPECT_EQ(commandOf(packed(name, {{"main.py", "pass"}, {"データ/é.txt", "x"}})), "python3 t/main.py")
            << name;
        EXPECT_EQ(must(listFolder(input)), Strings{"t"});
        EXPECT_EQ(contentOf(input / "t/データ/é.txt"), "x");
        EXPECT_EQ(modeOf(input / "t/main.py"), 0644) << "set-id bits are dropped";
    }
    EXPECT_EQ(commandOf(file("download", archiveOf("t.zip", {{"a.py"}}))), "python3 download/a.py");
}

TEST_F(Worker, LooksInsideOneTopFolderDespiteDesktopLitter)
{
    const Members zippedOnAMac{{"My Tool/", "", Kind::Folder},
                               {"My Tool/go.py"},
                               {"My Tool/._go.py"},
                               {"__MACOSX/My Tool/._go.py"},
                               {".DS_Store"}};
    EXPECT_EQ(commandOf(packed("Archive.zip", zippedOnAMac)), "python3 My Tool/go.py");
    EXPECT_EQ(must(listFolder(input)), Strings{"My Tool"});
    EXPECT_EQ(commandOf(packed("t.tar", {{"./", "", Kind::Folder}, {"./top/go.py"}})), "python3 top/go.py");
    EXPECT_TRUE(
        refused(assemble(scratch / "given/t.tar", {put(scratch / "top", "")}), "an input has that name"));
}

TEST_F(Worker, KeepsLinksThatStayInside)
{
    must(packed("t.tar", {{"main.py", "pass"},
                          {"bin/soft", "../main.py", Kind::Link},
                          {"bin/hard", "main.py", Kind::HardLink},
                          {"later", "main.py", Kind::Link},
                          {"later", "replaces the link"}}));
    EXPECT_EQ(linkTarget(input / "t/bin/soft"), "../main.py");
    EXPECT_TRUE(fs::equivalent(input / "t/bin/hard", input / "t/main.py"));
    EXPECT_EQ(contentOf(input / "t/later"), "replaces the link");
    EXPECT_EQ(contentOf(input / "t/main.py"), "pass");
}

TEST_F(Worker, OneHostileEntryRefusesTheWholeArchive)
{
    const Path victim = put(scratch / "outside/victim", "mine");
    const std::string climb = "../../outside/victim";
    const std::vector<std::pair<Members, std::string>> cases{
        {{{climb, "x"}}, "its entry ../../outside/victim: its path climbs out"},
        {{{"a/../" + climb, "x"}}, "climbs out"},
        {{{victim, "x"}}, "its path is absolute"},
        {{{"l", climb, Kind::Link}, {"l", "x"}}, "link that leads outside"},
        {{{"l", victim.parent_path(), Kind::Link}, {"l/victim", "x"}}, "link that leads outside"},
        {{{"a/up", "..", Kind::Link}, {"l", "a/up/..", Kind::Link}}, "link that leads outside"},
        {{{"here", ".", Kind::Link}, {"here/l", "..", Kind::Link}}, "goes through here, which is a link"},
        {{{"d", "", Kind::Folder}, {"l", "d", Kind::Link}, {"l/file", "x"}},
         "goes through l, which is a link"},
        {{{"h", climb, Kind::HardLink}}, "hard link to a file outside"},
        {{{"h", victim, Kind::HardLink}}, "hard link to a file outside"},
        {{{"a/up", "..", Kind::Link}, {"h", "a/up", Kind::HardLink}}, "not a file in the archive"},
        {{{"device", "", Kind::Device}}, "a device, a socket or a pipe"},
        {{{"pipe", "", Kind::Pipe}}, "a device, a socket or a pipe"},
        {{{"d/file"}, {"d"}}, "a folder has the same name"},
        {{{join(Strings(65, "d"), "/")}}, "limit of 64 folders"},
        {{{"bomb", "x", Kind::Hole}},
         "its entry bomb: the tool and its inputs come to more than the limit of 1 GiB"},
    };
    for (auto [members, words] : cases) {
        members.insert(members.begin(), {"main.py"});
        EXPECT_TRUE(refused(packed("t.tar", members), words));
    }
    EXPECT_TRUE(refused(packed("t.zip", {{"main.py"}, {climb, "x"}}), "climbs out"));
    EXPECT_TRUE(refused(packed("t.zip", {{"main.py"}, {"l", climb, Kind::Link}}), "leads outside"));
    EXPECT_EQ(contentOf(victim), "mine");
    EXPECT_EQ(fs::hard_link_count(victim), 1U);
    EXPECT_EQ(must(listFolder(victim.parent_path())), Strings{"victim"});
}

TEST_F(Worker, CountsAllThatAnArchiveUnpacksTo)
{
    const Members zeros{{"a", std::string(mib, '\0')}, {"b", std::string(mib, '\0')}};
    EXPECT_TRUE(succeeds(unpackWithin(2, 2 * mib, zeros)));
    EXPECT_TRUE(
        refused(unpackWithin(2, 2 * mib - 1, zeros), "its entry b: the tool and its inputs come to more"));
    EXPECT_TRUE(refused(unpackWithin(1, 2 * mib, zeros), "limit of 100000 files"));
}

TEST_F(Worker, CountsFoldersThatAnArchiveOnlyImplies)
{
    const Members members{{"a/", "", Kind::Folder}, {"a/b/c/one"}, {"a/b/c/two"}};
    EXPECT_TRUE(succeeds(unpackWithin(5, 0, members)));
    EXPECT_TRUE(refused(unpackWithin(4, 0, members), "limit of 100000 files and folders"));
}

TEST_F(Worker, RefusesADamagedArchive)
{
    std::string noise;
    while (std::ssize(noise) < 100 * kib)
        noise += Sha256().add(std::to_string(noise.size())).raw();
    const Members members{{"main.py"}, {"noise", noise}};
    for (const char* name : {"t.zip", "t.tar", "t.tar.gz", "t.tar.xz"}) {
        EXPECT_TRUE(refused(file(name, archiveOf(name, members).substr(0, 50 * kib)), "damaged, cut short"))
            << name;
        EXPECT_TRUE(refused(file(name, "<html>Not found</html>"), "not a zip or tar archive")) << name;
    }
    std::string zip = archiveOf("t.zip", members);
    zip[50 * kib] ^= 1;
    EXPECT_TRUE(refused(file("t.zip", zip), "its entry noise: it is damaged"));
}

TEST_F(Worker, OpensAnEncryptedZipWithTheCustomaryOrTheGivenPassword)
{
    const Members members{{"main.py", "pass"}};
    for (const char* cipher : {"zip:encryption=zipcrypt", "zip:encryption=aes256"}) {
        must(file("t.zip", archiveOf("t.zip", members, "infected", cipher)));
        EXPECT_EQ(contentOf(input / "t/main.py"), "pass") << cipher;
    }
    const std::string locked = archiveOf("t.zip", members, "sesame");
    EXPECT_TRUE(
        refused(file("t.zip", locked), "password is missing or wrong. Give it with --archive-password."));
    job.archivePassword = "sesame";
    must(file("t.zip", locked));
    EXPECT_EQ(contentOf(input / "t/main.py"), "pass");
}

} // namespace
} // namespace mayfly
