#include "WindowTest.h"

#include "ui/Theme.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QTabWidget>

namespace mayfly {

WindowTest::Suites& WindowTest::suites()
{
    static Suites all;
    return all;
}

int WindowTest::patienceMs()
{
    const int seconds = qEnvironmentVariableIntValue("MAYFLY_TEST_PATIENCE");
    return 1000 * (seconds > 0 ? seconds : 120);
}

void WindowTest::initTestCase()
{
    const Path original = ScratchHome::original();
    QVERIFY2(!original.empty() && checkInitialised(Home(original)),
             "MAYFLY_TEST_HOME must name a home that is set up");
    m_home.emplace();
}

void WindowTest::cleanup()
{
    if (m_window) {
        if (QTest::currentTestFailed())
            photograph("failure");
        checkLabelsAndNames();
    }
    m_window.reset();
    std::filesystem::remove(m_home->home().consoleSettings());
    ui::theme::apply(ui::theme::Scheme::Light);
}

/// Whatever a test has brought on screen is held to these rules.
void WindowTest::checkLabelsAndNames() const
{
    for (const QWidget* widget : m_window->centralWidget()->findChildren<QWidget*>()) {
        const QString name = widget->objectName();
        if (widget->window() != &*m_window || name.startsWith("qt_") || name.startsWith("Scroll"))
            continue;
        if (const auto* label = qobject_cast<const QLabel*>(widget))
            QVERIFY2(label->textFormat() == Qt::PlainText, qPrintable("rich text in " + label->text()));
        else if (!name.isEmpty() && (widget->focusPolicy() & Qt::TabFocus) != 0)
            QVERIFY2(!widget->accessibleName().isEmpty(), qPrintable(name + " has no accessible name"));
    }
    const QSize least = m_window->minimumSizeHint();
    QVERIFY2(QSize(1280, 720).expandedTo(least) == QSize(1280, 720),
             qPrintable(QString("the window needs %1x%2").arg(least.width()).arg(least.height())));
}

void WindowTest::open(const ScratchHome& scratch)
{
    m_window.emplace(scratch.home());
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&*m_window, patienceMs()));
}

void WindowTest::drop(const Path& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QFile::decodeName(path.c_str()))});
    QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropped({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&*m_window, &enter);
    QApplication::sendEvent(&*m_window, &dropped);
}

Path WindowTest::save(const std::string& name, std::string_view content)
{
    Path file = m_home->path() / name;
    if (const Status written = writeFile(file, content); !written)
        qFatal("%s", written.error().message.c_str());
    return file;
}

QString WindowTest::mayfly(const QStringList& arguments)
{
    QProcess process;
    process.setEnvironment({"MAYFLY_HOME=" + QString::fromStdString(m_home->path())});
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(QApplication::applicationDirPath() + "/../bin/mayfly", arguments);
    std::ignore = QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, patienceMs());
    return QString::fromUtf8(process.readAllStandardOutput());
}

QObject* WindowTest::search(const char* name, const QMetaObject& type) const
{
    QObject* first = nullptr;
    for (QObject* object : m_window->findChildren<QObject*>(QLatin1String(name))) {
        if (!type.cast(object))
            continue;
        const auto* widget = qobject_cast<QWidget*>(object->isWidgetType() ? object : object->parent());
        if (widget && widget->isVisible())
            return object;
        first = first ? first : object;
    }
    return first;
}

bool WindowTest::shows(const char* name) const
{
    const auto* widget = static_cast<QWidget*>(search(name, QWidget::staticMetaObject));
    return widget && widget->isVisible();
}

void WindowTest::click(const char* button) const
{
    QTRY_VERIFY2(shows(button) && find(button)->isEnabled(), button);
    QTest::mouseClick(find(button), Qt::LeftButton, {}, QPoint(10, find(button)->height() / 2));
}

void WindowTest::choose(const char* command) const
{
    QList<QAction*> offered = m_window->menuWidget()->actions();
    for (qsizetype index = 0; index < offered.size(); ++index) {
        QAction* action = offered.at(index);
        if (const QMenu* menu = QMenu::menuInAction(action))
            offered += menu->actions();
        if (action->objectName() == QLatin1String(command) && action->isEnabled())
            return action->trigger();
    }
    QFAIL(qPrintable(QString("the menus do not offer %1").arg(QLatin1String(command))));
}

bool WindowTest::turnTo(const char* tabs, const QString& title)
{
    auto* widget = find<QTabWidget>(tabs);
    for (int tab = 0; tab < widget->count(); ++tab) {
        if (widget->tabText(tab).startsWith(title)) {
            widget->setCurrentIndex(tab);
            return true;
        }
    }
    return false;
}

void WindowTest::chooseRow(const char* view, const QString& text) const
{
    auto* rows = find<QAbstractItemView>(view);
    const QModelIndexList found = rows->model()->match(rows->model()->index(0, 0), Qt::DisplayRole, text);
    QVERIFY2(!found.isEmpty(), qPrintable(text));
    rows->setCurrentIndex(found.first());
}

void WindowTest::pick(const Path& path)
{
    AWAIT(qobject_cast<QFileDialog*>(QApplication::activeModalWidget()));
    auto* dialog = static_cast<QDialog*>(QApplication::activeModalWidget());
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(QFile::decodeName(path.c_str()));
    dialog->accept();
    m_window->activateWindow();
}

QString WindowTest::text(const char* label) const
{
    return find<QLabel>(label)->text();
}

QString WindowTest::news(const char* banner) const
{
    return shows(banner) ? find(banner)->accessibleName() + ": " + find(banner)->accessibleDescription()
                         : QString();
}

QString WindowTest::onScreen() const
{
    QStringList texts;
    if (!m_window)
        return {};
    for (const QLabel* label : m_window->findChildren<QLabel*>()) {
        if (label->isVisible() && !label->text().isEmpty())
            texts << label->text();
    }
    return texts.join(" | ");
}

void WindowTest::photograph(const char* name)
{
    QTest::qWait(20); // with or without a picture, so that a test goes the same way
    const QString folder = qEnvironmentVariable("MAYFLY_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    using enum ui::theme::Scheme;
    for (const auto scheme : {Dark, Light}) {
        ui::theme::apply(scheme);
        QTest::qWait(100);
        QWidget* dialog = QApplication::activeModalWidget();
        const QPixmap picture = (dialog ? dialog : &*m_window)->grab();
        QVERIFY(picture.save(
            QString("%1/%2-%3.png")
                .arg(folder, QLatin1String(name), QLatin1String(scheme == Dark ? "dark" : "light"))));
    }
}

} // namespace mayfly
