#include "evidence-viewer/BundleDesk.h"

#include "bundle/Bundle.h"
#include "bundle/Export.h"
#include "bundle/Format.h"
#include "evidence-viewer/EvidencePage.h"
#include "evidence/KeySet.h"
#include "ui/Facts.h"
#include "ui/FileChoice.h"
#include "ui/FormDialog.h"

#include <QCheckBox>

namespace mayfly::viewer {
namespace {

QString bundleFilter()
{
    return BundleDesk::tr("Bundles (*%1);;All files (*)").arg(ui::shown(bundle::extension));
}

} // namespace

struct BundleDesk::Opened {
    std::shared_ptr<const bundle::Bundle> checked;
    std::shared_ptr<const runs::Catalogue> catalogue;
    /// Empty for the home's own keys.
    std::optional<Path> keys;
    bool knowsSigner = false;
};

BundleDesk::BundleDesk(EvidencePage& page, ui::Hub& hub)
    : QObject(&page)
    , m_page(page)
    , m_hub(hub)
{
}

void BundleDesk::offerExport(const std::vector<std::string>& runIds)
{
    const QString name = runIds.size() == 1 ? ui::shown(runIds.front()) : tr("%1-runs").arg(runIds.size());
    ui::chooseNewFile(
        &m_page, tr("Export a bundle"), name + ui::shown(bundle::extension),
        [this, runIds](const Path& file) { writeBundle(runIds, file); }, bundleFilter());
}

void BundleDesk::writeBundle(const std::vector<std::string>& runIds, const Path& file)
{
    const QString name = ui::shown(file.filename().native());
    auto* dialog = new ui::FormDialog(
        &m_page, "exportBundleForm", tr("Export %Ln run(s)", nullptr, ui::asCount(runIds.size())),
        tr("%1 can be verified by anyone who has this home's public keys, and has nothing of other runs. "
           "Even with digests only, it has the policy, the receipts, notes, account names and the names of "
           "the tool and its files.")
            .arg(name),
        tr("Export"));
    const QString choice =
        tr("Digests only: leave out output, artifacts, arguments and any kept tool and inputs");
    auto* digestsOnly = ui::make<QCheckBox>("digestsOnly", choice, choice);
    dialog->addRow({}, digestsOnly);

    connect(dialog, &ui::FormDialog::submitted, this, [=, this] {
        dialog->attempt(
            [home = m_hub.home(), order = bundle::ExportOrder{runIds, file, digestsOnly->isChecked()}](
                const ui::Task::Link& link) { return bundle::exportRuns(home, order, link.stopToken()); },
            [this, name](const Result<bundle::Exported>& exported) {
                m_page.news().tell(ui::Tone::Good, tr("Bundle exported"),
                                   tr("%1 has %2. Its recipient also needs the file from Export Public Keys, "
                                      "by another way.")
                                       .arg(name, ui::shownSize(exported->bytes)));
            });
    });
    dialog->open();
}

void BundleDesk::exportKeys()
{
    ui::chooseNewFile(&m_page, tr("Export this home's public keys"), "keys.json", [this](const Path& file) {
        m_savingKeys.start(
            [home = m_hub.home(), file]() -> Result<PublishedKeys> {
                PublishedKeys keys = TRY(publishedKeysOf(home));
                TRY(writeFile(file, keys.jwkSet + "\n"));
                return keys;
            },
            [this](const Result<PublishedKeys>& saved) {
                if (!saved)
                    return m_page.news().tell(tr("Not exported"), saved.error());
                if (saved->shortfall)
                    return m_page.news().tell(tr("Not all public keys exported"), *saved->shortfall);
                m_page.news().tell(ui::Tone::Good, tr("Public keys exported"),
                                   tr("They verify this home's bundles, and are no secret."));
            });
    });
}

void BundleDesk::chooseBundle()
{
    ui::chooseFile(
        &m_page, tr("Open a bundle"), [this](const Path& file) { open(file); }, bundleFilter());
}

void BundleDesk::chooseKeys()
{
    ui::chooseFile(
        &m_page, tr("Choose the keys of the home that exported it"),
        [this](const Path& keys) { open(m_shown, keys); }, tr("JWK Sets (*.json *.jwks);;All files (*)"));
}

void BundleDesk::open(const Path& file, const std::optional<Path>& keys)
{
    m_page.news().tell(ui::Tone::Caution, tr("Checking the bundle"), ui::shown(file.native()));
    m_opening.start(
        [home = m_hub.home(), file, keys](const ui::Task::Link& link) -> Result<Opened> {
            std::optional<Trust> trust;
            if (keys)
                trust = TRY(readJwkSet(*keys));
            else if (const auto own = trustOf(home))
                trust = *own;
            const auto opened =
                std::make_shared<bundle::Bundle>(TRY(bundle::Bundle::open(file, trust, link.stopToken())));
            return Opened{opened, opened->catalogue(), keys,
                          trust && trust->keys.receipt.id() == opened->report().signer};
        },
        [this, file](const Result<Opened>& opened) {
            if (!opened)
                return m_page.news().tell(tr("Cannot check the bundle"), opened.error());
            m_page.news().hide();
            present(file, *opened);
        });
}

void BundleDesk::present(const Path& file, const Opened& opened)
{
    const bundle::Report& report = opened.checked->report();
    const QString name = ui::shown(file.filename().native());
    const QString keys = opened.keys ? ui::shown(opened.keys->filename().native()) : tr("this home's keys");
    Shelf shelf{.catalogue = opened.catalogue,
                .reader = std::bind_front(&bundle::Bundle::dossierOf, opened.checked)};
    if (report.verified) {
        shelf.tone = ui::Tone::Good;
        shelf.heading = tr("Bundle verified");
        shelf.explanation =
            tr("%1 verifies against %2. %3 exported it on %4.")
                .arg(name, keys, ui::shown(report.exportedBy), ui::shownTime(report.exportedAt));
        if (report.digestsOnly)
            shelf.explanation += u' ' + tr("It has digests in place of output, files and arguments.");
    } else if (!opened.knowsSigner && !report.signer.empty()) {
        shelf.tone = ui::Tone::Caution;
        shelf.heading = tr("Bundle not verified");
        shelf.explanation =
            opened.keys
                ? tr("%1 is not signed by a key in %2, so anyone could have written it.").arg(name, keys)
                : tr("%1 has an unknown signer, so anyone could have written it. Choose the keys of the home "
                     "that exported it.")
                      .arg(name);
    } else {
        shelf.tone = ui::Tone::Danger;
        shelf.heading = tr("Bundle does not verify");
        shelf.explanation = tr("%1: %2. What is readable is shown, unverified.")
                                .arg(name, ui::worded(report.problems.front().message).left(300));
    }
    m_shown = file;
    m_page.showShelf(std::move(shelf));
}

} // namespace mayfly::viewer
