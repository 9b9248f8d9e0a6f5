#pragma once

#include "dossier/Dossier.h"

/// Runs, each verified as it is written, in forms that people and other programs read.
namespace mayfly::report {

enum class Format { Html, Csv, JsonLines, Aidefend };

constexpr auto namesOf(Format)
{
    return std::to_array<std::string_view>({"html", "csv", "jsonl", "aidefend"});
}

/// ".html".
std::string_view extensionOf(Format format);

struct Order {
    Format format = Format::Html;
    std::vector<std::string> ids;
    /// A run that it cannot give is reported as unverified, with the reason.
    std::function<Result<Dossier>(const std::string& id, const std::stop_token& stop)> read;
    /// How the runs were chosen, if by a filter.
    std::string filter;
    /// What is wrong with the store in which they were found, so that some may be missing.
    std::optional<Error> damage;
};

struct Tally {
    int64_t runs = 0;
    int64_t unverified = 0;
};

struct Watcher {
    std::function<void(const Tally&)> progress = [](const Tally&) {};
    std::stop_token stop;
};

/// It has one run in memory at a time.
Result<Tally> write(const Order& order, int fd, const Watcher& watcher = {});

/// The file appears whole or not at all.
Result<Tally> save(const Order& order, const Path& file, const Watcher& watcher = {});

} // namespace mayfly::report
