#include "report/HtmlPage.h"

#include "base/Account.h"
#include "base/Sha256.h"
#include "records/Summary.h"
#include "report/Article.h"
#include "report/Records.h"
#include "trust/Base64.h"

#include <map>

namespace mayfly {
std::map<std::string_view, std::string_view> reportFiles();
}

namespace mayfly::report {
namespace {

Result<Fd> makeNamelessFile()
{
    std::error_code problem;
    const Path folder = std::filesystem::temp_directory_path(problem);
    if (problem)
        return fail("cannot use the folder for temporary files: {}", problem.message());
    return openFile(folder, O_TMPFILE | O_RDWR);
}

void addRow(Element table, const Dossier& run, const std::optional<std::string>& anchor)
{
    const RunResult& result = run.result;
    const Element row = table.add("tr");
    const Element name = row.add("td");
    if (anchor)
        name.addText("a", titleOf(result)).set("href", "#" + *anchor);
    else
        name.append(titleOf(result));
    name.addText("div", result.id, "code muted");
    row.addText("td", result.states.empty() ? "" : shortTime(result.states.front().at), "tight");
    row.addText("td", result.tenant);
    row.addText("td", result.policy ? result.policy->name : "");
    row.addText("td", result.states.empty() ? "" : summaryOf(result),
                isAlarming(result) ? "danger" : nullptr);
    const Element evidence = row.add("td");
    evidence.addText("div", run.verified() ? "✓ Verified" : "✗ UNVERIFIED",
                     run.verified() ? "good tight" : "danger tight");
    if (!anchor && !run.verified())
        evidence.addText("div", doubtsAbout(run).front(), "muted");
}

void addHead(Element head, std::string_view title)
{
    const std::string_view style = reportFiles().at("report.css");
    head.addMeta().set("charset", "utf-8");
    head.addMeta()
        .set("http-equiv", "Content-Security-Policy")
        .set("content",
             fmt::format("default-src 'none'; style-src 'sha256-{}'; base-uri 'none'; form-action 'none'",
                         toBase64(Sha256().add(style).raw())));
    head.addMeta().set("name", "viewport").set("content", "width=device-width, initial-scale=1");
    head.addText("title", title);
    head.add("style").appendLines(style);
}

} // namespace

Result<HtmlPage> HtmlPage::begin(const Order& order)
{
    HtmlPage page(order);
    page.m_rows = TRY(makeNamelessFile());
    page.m_articles = TRY(makeNamelessFile());
    return page;
}

Status HtmlPage::add(const Dossier& run)
{
    m_succeeded += run.result.status == RunState::Succeeded ? 1 : 0;
    m_notCleanedUp += run.result.status && !run.result.cleanup.absent ? 1 : 0;
    const auto anchor =
        ++m_added <= mostInFull ? std::optional(fmt::format("run-{}", m_added)) : std::nullopt;
    pugi::xml_document part;
    addRow(Element(part), run, anchor);
    TRY(writeAll(m_rows.get(), markupOf(part) + "\n"));
    if (!anchor)
        return {};
    part.reset();
    fillArticle(Element(part).add("article").set("id", *anchor), run);
    return writeAll(m_articles.get(), markupOf(part) + "\n");
}

std::string HtmlPage::frame(const Tally& tally) const
{
    pugi::xml_document document;
    document.append_child(pugi::node_doctype).set_value("html");
    const Element html = Element(document).add("html").set("lang", "en");
    const std::string subject =
        listsRuns() ? fmt::format("{} run{}", tally.runs, tally.runs == 1 ? "" : "s") : m_order->ids.front();
    addHead(html.add("head"), fmt::format("Mayfly report on {}{}", subject,
                                          tally.unverified > 0 || m_order->damage ? " (UNVERIFIED)" : ""));

    const Element body = html.add("body");
    const Element header = body.add("header");
    header.addText("strong", "Mayfly report");
    header.addText("span", fmt::format("Made {} UTC by {}", shortTime(timestamp()), accountName()));
    if (m_order->damage) {
        const Element warning = body.add("div", "banner danger");
        warning.addText("strong", "✗ UNVERIFIED. The evidence is damaged, so runs may be missing here.");
        warning.addText("div", "Because " + printable(m_order->damage->message));
    }
    if (listsRuns()) {
        const Element list = body.add("article");
        list.addText("h1", subject);
        if (!m_order->filter.empty())
            list.addText("p", "All that match ", "muted").addText("span", m_order->filter, "code");
        const Element tiles = list.add("div", "tiles");
        const auto addTile = [&](int64_t count, std::string_view label, bool alarms) {
            const Element tile = tiles.add("div", alarms && count > 0 ? "tile danger" : "tile");
            tile.addText("strong", std::to_string(count));
            tile.append(label);
        };
        addTile(m_succeeded, "exited 0", false);
        addTile(tally.runs - m_succeeded, "did not", false);
        addTile(m_notCleanedUp, "with cleanup not proven", true);
        addTile(tally.unverified, "unverified", true);
        if (tally.runs > mostInFull)
            list.addText("p",
                         fmt::format("All are listed, and the first {} are described in full.", mostInFull),
                         "muted");
        list.addTable({"Run", "Received (UTC)", "Tenant", "Policy", "What happened", "Evidence"}, "runs")
            .addMark("rows");
    }
    body.addMark("articles");
    body.addText(
        "footer",
        "Each run's evidence was checked as this page was made. The page itself is not signed: to prove what "
        "it says, "
        "hand over a bundle from “mayfly evidence export”. Proven cleanup never means that a tool is safe.");
    return markupOf(document) + "\n";
}

Status HtmlPage::writeTo(int fd, const Tally& tally) const
{
    std::string rest = frame(tally);
    for (const auto& [mark, file] : {std::pair{"<!--rows-->", &m_rows}, {"<!--articles-->", &m_articles}}) {
        if (const size_t at = rest.find(mark); at != std::string::npos) {
            TRY(writeAll(fd, rest.substr(0, at)));
            TRY(TRY(FileRange::whole(file->get())).copyTo(fd));
            rest.erase(0, at + std::string_view(mark).size());
        }
    }
    return writeAll(fd, rest);
}

} // namespace mayfly::report
