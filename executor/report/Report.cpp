#include "report/Report.h"

#include "report/HtmlPage.h"
#include "report/Records.h"

namespace mayfly::report {
namespace {

Dossier unreadable(const std::string& id, const Error& error)
{
    Dossier dossier{.result = {.id = id}};
    dossier.chain.emplace_back(ChainLink{.kind = LinkKind::Index}).breakBecause(error.message);
    return dossier;
}

Result<Tally> forEachRun(const Order& order, const Watcher& watcher,
                         const std::function<Status(const Dossier&)>& take)
{
    Tally tally;
    for (const std::string& id : order.ids) {
        auto read = order.read(id, watcher.stop);
        if (watcher.stop.stop_requested())
            return fail("it was cancelled");
        const Dossier dossier = read ? std::move(*read) : unreadable(id, read.error());
        TRY(take(dossier));
        ++tally.runs;
        tally.unverified += dossier.verified() ? 0 : 1;
        watcher.progress(tally);
    }
    return tally;
}

} // namespace

std::string_view extensionOf(Format format)
{
    return format == Format::Html ? ".html" : format == Format::Csv ? ".csv" : ".jsonl";
}

Result<Tally> write(const Order& order, int fd, const Watcher& watcher)
{
    if (order.format == Format::Html) {
        HtmlPage page = TRY(HtmlPage::begin(order));
        const Tally tally =
            TRY(forEachRun(order, watcher, [&](const Dossier& run) { return page.add(run); }));
        TRY(page.writeTo(fd, tally));
        return tally;
    }
    if (order.format == Format::Csv)
        TRY(writeAll(fd, csvHeading()));
    const auto lineOf = order.format == Format::Csv         ? csvLine
                        : order.format == Format::JsonLines ? jsonLine
                                                            : aidefendLine;
    return forEachRun(order, watcher, [&](const Dossier& run) { return writeAll(fd, lineOf(run)); });
}

Result<Tally> save(const Order& order, const Path& file, const Watcher& watcher)
{
    // The likes of /dev/stdout can be written to, and must not be replaced.
    if (std::error_code ignored; is_other(std::filesystem::status(file, ignored)) || file == "/dev/stdout")
        return write(order, TRY(openFile(file, O_WRONLY | O_APPEND)).get(), watcher);
    Tally tally;
    TRY(replaceFile(file, [&](int fd) -> Status {
        tally = TRY(write(order, fd, watcher));
        return {};
    }));
    return tally;
}

} // namespace mayfly::report
