#include "policy-editor/ImageIntake.h"

#include "policy-editor/Unlock.h"
#include "setup/Images.h"
#include "ui/FileChoice.h"
#include "ui/MirrorChoice.h"

#include <QComboBox>
#include <QLineEdit>

namespace mayfly::editor {
namespace {

constexpr size_t mostChoices = 500;

/// What an archive turned out to hold, as far as that could be settled without the user.
struct Examined {
    std::shared_ptr<ImageCandidate> candidate;
    std::optional<api::ImageStatus> installed;
};

Result<Examined> examineAndAddIfTrusted(const Home& home, const Path& source, const std::string& reference,
                                        const Errand& errand)
{
    auto candidate = std::make_shared<ImageCandidate>(TRY(examineImage(home, source, reference, errand)));
    if (!candidate->token || !TRY(signerIsKnown(home, *candidate)))
        return Examined{std::move(candidate)};
    errand.tell("Checking and saving it");
    return Examined{.installed = TRY(addExportedImage(home, *candidate, {}, {}))};
}

std::string typedIn(const QLineEdit* line)
{
    return line->text().trimmed().toStdString();
}

} // namespace

ImageIntake::ImageIntake(ui::Hub& hub, ErrandBar& errands, ImageList& list)
    : m_hub(hub)
    , m_errands(errands)
    , m_list(list)
{
    const auto chosen = [this](const Path& source) { examine(source); };
    connect(build, &QAction::triggered, this, &ImageIntake::askForRecipe);
    connect(chooseMirrors, &QAction::triggered, this, &ImageIntake::askForMirrors);
    connect(importFile, &QAction::triggered, this, [this, chosen] {
        ui::chooseFile(&m_errands, tr("Import an exported image, or a container image's archive"), chosen);
    });
    connect(importFolder, &QAction::triggered, this,
            [this, chosen] { ui::chooseFolder(&m_errands, tr("Import an OCI layout"), chosen); });
}

void ImageIntake::askForRecipe()
{
    auto* dialog =
        new ui::FormDialog(&m_errands, "buildVariant", tr("Build a variant"),
                           tr("It has all that the default image has, and these Debian 13 packages. "
                              "Building needs the network, and takes a minute or more."),
                           tr("Build and sign"));
    QLineEdit* name = dialog->addLine("imageName", tr("Name"), ui::shown(m_recipe.name));
    QLineEdit* packages =
        dialog->addLine("extraPackages", tr("Packages"), ui::shown(join(m_recipe.extraPackages, " ")));
    name->setPlaceholderText(tr("For example: analysis-tools"));
    packages->setPlaceholderText(tr("For example: git binutils python3-requests"));
    connect(dialog, &ui::FormDialog::submitted, this, [=, this] {
        m_recipe = {typedIn(name), split(typedIn(packages), ", \t\n"), chosenMirrors(m_hub)};
        if (const Status valid = m_recipe.validate(); !valid)
            return dialog->complain(valid.error());
        dialog->accept();
        startBuilding();
    });
    dialog->open();
}

void ImageIntake::startBuilding()
{
    withAuthoringKey(&m_errands, m_hub.home(), tr("The new image will be signed."),
                     [this](const PrivateKey& key) {
                         m_errands.start(
                             tr("Building %1").arg(ui::shown(m_recipe.name)), tr("Not built"),
                             [home = m_hub.home(), recipe = m_recipe,
                              key](const Errand& errand) -> Result<api::ImageStatus> {
                                 return signAndAddImage(home, TRY(buildImage(recipe, errand)), key);
                             },
                             [this](const Result<api::ImageStatus>& image) {
                                 m_recipe = {.name = {}};
                                 announce(*image);
                             });
                     });
}

void ImageIntake::askForMirrors()
{
    auto* dialog = new ui::MirrorDialog(&m_errands, chosenMirrors(m_hub), tr("Save"));
    connect(dialog, &ui::FormDialog::submitted, this, [dialog, this] {
        if (const Status valid = dialog->typed().validate(); !valid)
            return dialog->complain(valid.error());
        saveMirrors(m_hub, dialog->typed());
        dialog->accept();
    });
    dialog->open();
}

void ImageIntake::examine(const Path& source, const std::string& reference)
{
    m_errands.start(
        tr("Importing"), tr("Not imported"),
        [home = m_hub.home(), source, reference](const Errand& errand) {
            return examineAndAddIfTrusted(home, source, reference, errand);
        },
        [this, source](const Result<Examined>& examined) {
            if (examined->installed)
                announce(*examined->installed);
            else if (!examined->candidate->references.empty())
                askWhichImage(source, examined->candidate->references);
            else if (examined->candidate->token)
                askForFingerprint(examined->candidate);
            else
                offerContainer(examined->candidate);
        });
}

void ImageIntake::askWhichImage(const Path& source, const std::vector<std::string>& references)
{
    auto* dialog = new ui::FormDialog(&m_errands, "whichImage", tr("Which image?"),
                                      tr("It holds several container images."), tr("Import"));
    auto* choice = ui::make<QComboBox>("reference", tr("Image"));
    for (const std::string& reference : std::span(references).first(std::min(references.size(), mostChoices)))
        choice->addItem(ui::shown(reference).left(80));
    dialog->addRow(choice->accessibleName(), choice);
    connect(dialog, &ui::FormDialog::submitted, this, [=, this] {
        dialog->accept();
        examine(source, references.at(choice->currentIndex()));
    });
    dialog->open();
}

void ImageIntake::offerContainer(const Candidate& candidate)
{
    const ImageDescription& found = candidate->description;
    auto* dialog = new ui::FormDialog(
        &m_errands, "addContainer", tr("Sign this container image?"),
        tr("%1.\n\nNobody has signed it, so your key will vouch for it. It takes the default image's kernel, "
           "and its own entry point, user and environment are not used.")
            .arg(ui::worded(found.contentsInWords())),
        tr("Sign and add"));
    if (!found.shortcomings().empty()) {
        auto* caveat = new ui::Banner("containerCaveat");
        dialog->addRow({}, caveat);
        caveat->tell(ui::Tone::Caution, tr("Not for every tool"), ui::worded(found.shortcomings()));
    }
    QLineEdit* name = dialog->addLine("imageName", tr("Name"), ui::shown(found.name));
    connect(dialog, &ui::FormDialog::submitted, this, [=, this] {
        candidate->description.name = typedIn(name);
        withAuthoringKey(
            dialog, m_hub.home(), tr("The image will be signed."), [=, this](const PrivateKey& key) {
                dialog->attempt([=, home = m_hub.home()] { return signAndAddImage(home, *candidate, key); },
                                [this](const Result<api::ImageStatus>& image) { announce(*image); });
            });
    });
    dialog->open();
}

void ImageIntake::askForFingerprint(const Candidate& candidate)
{
    auto* dialog = new ui::FormDialog(&m_errands, "trustSigner", tr("Whose image is this?"),
                                      tr("It is signed by a key that you do not trust yet. Ask its owner for "
                                         "the key's fingerprint, by another "
                                         "way than the file came. If it matches, you will trust that key's "
                                         "images and policies from now on."),
                                      tr("Trust and add"));
    QLineEdit* fingerprint = dialog->addLine("fingerprint", tr("Fingerprint"));
    connect(dialog, &ui::FormDialog::submitted, this, [=, this] {
        if (typedIn(fingerprint).empty())
            return dialog->complain(Error{tr("Give the fingerprint.").toStdString()});
        withAuthoringKey(dialog, m_hub.home(), tr("Your trust in the key will be signed."),
                         [=, this](const PrivateKey& key) {
                             dialog->attempt(
                                 [=, home = m_hub.home(), typed = typedIn(fingerprint)] {
                                     return addExportedImage(home, *candidate, typed,
                                                             [&] { return Result<PrivateKey>(key); });
                                 },
                                 [this](const Result<api::ImageStatus>& image) { announce(*image); });
                         });
    });
    dialog->open();
}

void ImageIntake::announce(const api::ImageStatus& image)
{
    m_list.turnTo(image.digest);
    m_errands.news().tell(ui::Tone::Good, tr("Installed %1").arg(ui::shown(image.name())),
                          image.policies.empty() ? tr("Pin a policy to it, to run tools on it.")
                                                 : tr("The policies that pin it can be used."));
}

} // namespace mayfly::editor
