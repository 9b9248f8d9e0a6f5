#include "WindowTest.h"

#include "setup/Images.h"
#include "trust/KeyFolder.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QTreeWidget>

#include <arpa/inet.h>
#include <sys/socket.h>

namespace mayfly {

class ImagesTest : public WindowTest {
    Q_OBJECT

    void openImages()
    {
        open();
        choose("goToPolicies");
        choose("showImages");
        AWAIT(shows("imageList"));
    }

    /// The cells of a list's rows that are on show.
    QStringList rows(const char* name) const
    {
        QStringList all;
        for (QTreeWidgetItemIterator row(find<QTreeWidget>(name), QTreeWidgetItemIterator::NotHidden); *row;
             ++row) {
            QStringList cells;
            for (int column = 0; column < (*row)->columnCount(); ++column)
                cells << (*row)->text(column);
            all << cells.join(" | ");
        }
        return all;
    }

    void type(const char* field, const QString& words) const { find<QLineEdit>(field)->setText(words); }

    void useSecurityMirror(const std::string& mirror)
    {
        choose("chooseMirrors");
        type("mainMirror", QString::fromStdString(mirror));
        type("securityMirror", QString::fromStdString(mirror));
        click("submit");
        AWAIT(!shows("mirrors"));
    }

    /// With two empty images in it.
    Path makeLayout()
    {
        Path layout = m_home->path() / "layout";
        std::filesystem::remove_all(layout);
        const QString name = QString::fromStdString(layout);
        QProcess::execute("umoci", {"init", "--layout", name});
        for (const char* tag : {":one", ":two"})
            QProcess::execute("umoci", {"new", "--image", name + QLatin1String(tag)});
        return layout;
    }

private slots:
    void listsPackagesAndTheirUpdates()
    {
        openImages();
        QVERIFY(rows("imageList")
                    .at(0)
                    .contains(QRegularExpression("^default \\| In use .* Debian 13, \\d+ packages$")));
        type("packageFilter", "nodejs");
        QCOMPARE(rows("imagePackages").size(), 1);
        type("packageFilter", "no such");
        QCOMPARE(text("packageCount"), "No package matches");
        type("packageFilter", "");

        const std::string index =
            "Package: openssl\nVersion: 9.0.1-1\nArchitecture: amd64\nFilename: x\nSize: 1\n";
        useSecurityMirror("deb [trusted=yes] copy:" + save("Packages", index).parent_path().native() + " ./");
        choose("checkImageUpdates");
        AWAIT(news("imageNews").startsWith("Security updates: 1"));
        QVERIFY(rows("imagePackages").at(0).contains(QRegularExpression("^openssl .* 9.0.1-1$")));
        photograph("images-updates");

        choose("copyImageDigest");
        QCOMPARE(QGuiApplication::clipboard()->text().toStdString(), defaultImage(m_home->home())->digest);
        choose("saveSbom");
        pick(m_home->path() / "sbom.json");
        AWAIT(news("imageNews").startsWith("Saved"));
        QCOMPARE(QString::fromStdString(*readFile(m_home->path() / "sbom.json")),
                 mayfly({"image", "sbom", "default"}));
    }

    void cancelsABuildAndKeepsWhatWasTyped()
    {
        const Fd silentMirror(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        QVERIFY(bind(silentMirror.get(), generic, size) == 0 && listen(silentMirror.get(), 8) == 0 &&
                getsockname(silentMirror.get(), generic, &size) == 0);
        openImages();
        useSecurityMirror(fmt::format("http://127.0.0.1:{}/debian", ntohs(address.sin_port)));

        choose("buildImage");
        type("imageName", "tools");
        type("extraPackages", "git <b>Vim</b>");
        click("submit");
        QVERIFY(news("problem").contains("\"<b>Vim</b>\" is not the name of a Debian package"));
        type("extraPackages", "git, vim");
        click("submit");
        AWAIT(text("errandStep") == "Running apt-get update");
        photograph("images-building");
        click("cancelImageWorkButton");
        AWAIT(news("imageNews").startsWith("Cancelled"));
        QCOMPARE(rows("imageList").size(), 1);
        choose("buildImage");
        QCOMPARE(find<QLineEdit>("extraPackages")->text(), "git vim");
        click("cancel");
    }

    void importsPinsRollsBackRevokesAndRemoves()
    {
        openImages();
        const Path layout = makeLayout();
        choose("importImageFolder");
        pick(layout);
        AWAIT(shows("whichImage"));
        QCOMPARE(find<QComboBox>("reference")->count(), 2);
        click("submit");
        AWAIT(shows("addContainer"));
        QVERIFY(news("containerCaveat").contains("only executables run on it"));
        photograph("images-import");
        click("submit");
        AWAIT(rows("imageList").at(0).startsWith("layout | Unused"));
        QVERIFY(news("imageCaveat").contains("no Python, Node.js, bash or sh"));

        // It stands in for a rebuild, which would take a minute.
        auto successor = examineImage(m_home->home(), layout, "two", {});
        successor->description.name = "successor";
        successor->description.replaces = defaultImage(m_home->home())->digest;
        QVERIFY(signAndAddImage(m_home->home(), *successor, *openOwnKey(m_home->home())));
        AWAIT(rows("imageList").size() == 3);
        QTest::keyClick(find("imageList"), Qt::Key_Home);
        choose("pinImage");
        find<QListWidget>("policiesToPin")->item(0)->setCheckState(Qt::Checked);
        photograph("images-pin");
        click("submit");
        AWAIT(news("imageNews").endsWith("analysis v2.") &&
              rows("imageList").at(0).startsWith("successor | In use"));
        choose("rollBackImage");
        click("yes");
        AWAIT(news("imageNews").endsWith("analysis v3.") &&
              rows("imageList").at(0).startsWith("successor | Unused"));

        QTest::keyClick(find("imageList"), Qt::Key_Home);
        choose("revokeImage");
        type("reason", "It lacks a shell");
        click("submit");
        AWAIT(shows("revoked") && news("imageCaveat").contains("It lacks a shell"));
        click("cancel");
        photograph("images");
        choose("pruneImages");
        click("yes");
        AWAIT(rows("imageList").size() == 1);
    }

    void exportsToAHomeThatAsksForTheFingerprint()
    {
        const Path file = m_home->path() / "exported.tar";
        mayfly({"image", "import", QString::fromStdString(makeLayout()), "--reference", "one"});
        openImages();
        choose("exportImage");
        pick(file);
        AWAIT(news("imageNews").startsWith("Exported"));
        const QString fingerprint = news("imageNews").section(u' ', -1);

        const ScratchHome other({"policies"});
        QVERIFY(KeyFolder(other.home().keys()).createMissing());
        open(other);
        choose("goToPolicies");
        choose("showImages");
        AWAIT(onScreen().contains("No image is installed"));
        photograph("images-empty");
        choose("importImageFile");
        pick(file);
        AWAIT(shows("trustSigner"));
        type("fingerprint", "another");
        click("submit");
        AWAIT(news("problem").contains("does not have that fingerprint"));
        type("fingerprint", fingerprint);
        click("submit");
        AWAIT(shows("imageList"));
        QVERIFY(rows("imageFacts").contains("Signer's key | " + fingerprint));
        m_window.reset();
    }
};

static const Registration<ImagesTest> imagesSuite;

} // namespace mayfly

#include "ImagesTest.moc"
