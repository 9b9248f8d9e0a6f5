#include "WindowTest.h"
#include "policy-editor/Escapes.h"
#include "policy-editor/FieldControl.h"
#include "policy/Comparison.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <rapidcheck.h>

namespace mayfly {
namespace any_policy {

using Words = std::vector<std::string>;

/// Both ends included, however early in the run.
int64_t between(int64_t least, int64_t most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<int64_t>(least, most + 1));
}

std::string oneOf(const Words& words)
{
    return words[between(0, std::ssize(words) - 1)];
}

template <class Make>
Words upTo(int64_t most, Make make)
{
    Words made(between(0, most));
    std::ranges::generate(made, make);
    return made;
}

/// Made of what widgets and JSON are most likely to lose or change.
std::string textOf(const field::Form& form)
{
    std::string word = oneOf({"a", "Z", "_"}) + join(upTo(5, [] { return oneOf({"b", "Q", "7", "_"}); }), "");
    if (&form == &field::plainName)
        return oneOf({"p", "7"}) + word + oneOf({"", ".x", ":-"});
    if (&form == &field::variableName)
        return word;
    if (&form == &field::variablePattern)
        return oneOf({word, word + "*", "*"});
    if (&form == &field::namespaceName || &form == &field::runtimeClassName)
        return oneOf({"a", "7", "sand-box-2"});
    if (&form == &field::pinnedImage)
        return "registry.test:5000/a/b@sha256:" + std::string(64, 'c');
    const Words pieces{"a",      " ",      "\n",         "\r\n",         "\t",
                       "\"",     "\\",     "\\u0041",    "u000a",        "<b>&",
                       ",",      "é",      "\x7f",       "\u0085",       "\u00a0",
                       "%1",     "\u2028", "\u2029",     "\u202e\u202c", "\ufeff",
                       "\ufdd0", "\ufffc", "\U0001f41b", "\U000e0041",   {"\0", 1}};
    std::string text = join(upTo(6, [&] { return oneOf(pieces); }), "");
    if (!form.accepts(text))
        std::erase(text, '\0');
    return text;
}

std::optional<std::string> moment()
{
    const std::string text =
        oneOf({"", "2001-02-03", "9999-12-31", "2040-1-2", "2040-01-31T12:00:00.25+02:00"});
    return text.empty() ? std::nullopt : std::optional(text);
}

/// In JSON.
struct ValueOf {
    std::string image;

    std::string operator()(const field::Amount& kind) const
    {
        const int64_t any = between(kind.least, kind.most);
        const int64_t round = int64_t{oneOf({"time", "size"}) == "time" ? 60 : 1024} << (10 * between(0, 1));
        return oneOf({std::to_string(kind.least), std::to_string(kind.most), std::to_string(any),
                      std::to_string(std::max(kind.least, any / round * round))});
    }

    std::string operator()(const field::Switch&) const { return oneOf({"true", "false"}); }
    std::string operator()(const field::Expiry&) const { return json::encode(moment()); }
    std::string operator()(const field::Choice& kind) const { return json::encode(oneOf(kind.options)); }

    std::string operator()(const field::Text& kind) const
    {
        return json::encode(kind.form == &field::imageDigest ? image : textOf(*kind.form));
    }

    std::string operator()(const field::Choices& kind) const
    {
        return json::encode(upTo(5, [&] { return oneOf(kind.options); }));
    }

    std::string operator()(const field::Names& kind) const
    {
        return json::encode(upTo(3, [&] { return textOf(*kind.form); }));
    }

    std::string operator()(const field::Variables&) const
    {
        std::map<std::string, std::string> variables;
        for (const std::string& name : upTo(3, [] { return textOf(field::variableName); }))
            variables[name] = textOf(field::variableValue);
        return json::encode(variables);
    }

    std::string operator()(const field::Loosenings&) const
    {
        std::map<std::string, Loosening> loosenings;
        for (const std::string& key : upTo(2, [] { return oneOf(loosenableKeys()); }))
            loosenings[key] = {textOf(field::anyText), textOf(field::anyText), moment()};
        return json::encode(loosenings);
    }

    std::string operator()(const field::Exceptions&) const
    {
        std::vector<NetworkException> exceptions;
        for (const std::string& host : upTo(3, [] {
                 return oneOf({"API.example.test.", "[::1]", "a.test"});
             }))
            exceptions.push_back({host, 1 + std::ssize(exceptions) + 4 * between(0, 16000),
                                  between(0, 1) == 1, "j" + textOf(field::anyText),
                                  "o" + textOf(field::anyText), moment().value_or("2040-01-01")});
        return json::encode(exceptions);
    }

    /// `pinning` makes them, as they depend on other fields.
    std::string operator()(const field::Grants&) const { return "[]"; }
};

/// From the description of the fields, so that a new one is covered without a change here.
Policy pinning(const std::string& image)
{
    std::string text = "{}";
    for (const PolicyField& field : policyFields())
        text = PolicyDocument::parse(text).value().textWith(field, std::visit(ValueOf{image}, field.kind));
    Policy policy = json::decode<Policy>(text).value();
    if (policy.provider == ProviderKind::Kubernetes) {
        policy.kubernetes.acceptSampledLimits = true;
        policy.network.mode = NetworkMode::Deny;
        policy.behaviour.trace = policy.terminal.allow = false;
        policy.vm = {};
    }
    policy.behaviour.decoys = policy.behaviour.decoys && policy.behaviour.trace;
    for (const NetworkException& exception : policy.network.allow) {
        if (policy.network.mode == NetworkMode::Allow && !exception.raw)
            policy.secrets.push_back({textOf(field::plainName), exception.host,
                                      oneOf({"Authorization", "x-key"}),
                                      fmt::format("TOKEN_{}", exception.port)});
    }
    return policy;
}

} // namespace any_policy

/// Puts a field's value into its widgets as a user would: nothing here goes through FieldControl.
struct PolicyTypist {
    const QWidget& form;
    const PolicyField& field;
    const PolicyDocument& wanted;

    template <class Widget>
    [[nodiscard]] QList<Widget*> all(const std::string& part = {}) const
    {
        return form.findChildren<Widget*>(
            QString::fromStdString(part.empty() ? std::string(field.key) : placeOf(field.key, part)));
    }

    void enter(const std::string& text, const std::string& part = {}) const
    {
        QLineEdit* line = all<QLineEdit>(part).last();
        line->selectAll();
        line->insert(editor::toEditable(text));
    }

    static void activate(QComboBox* options, int index)
    {
        options->setCurrentIndex(index);
        emit options->activated(index);
    }

    void select(const std::string& value, const std::string& part = {}) const
    {
        QComboBox* options = all<QComboBox>(part).last();
        activate(options, options->findData(QString::fromStdString(value)));
    }

    void removeRows() const
    {
        for (QAbstractButton* remove : all<QAbstractButton>("remove"))
            remove->click();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void operator()(const field::Amount& kind) const
    {
        const auto amount = wanted.get<int64_t>(field);
        const field::Scale scale = field::bestScale(amount, kind.unit);
        QComboBox* unit = all<QComboBox>("unit").last();
        unit->setCurrentText(QString::fromUtf8(scale.name));
        enter(std::to_string(amount / scale.factor));
        activate(unit, unit->currentIndex());
    }

    void operator()(const field::Switch&) const
    {
        if (QAbstractButton* box = all<QAbstractButton>().last(); box->isChecked() != wanted.get<bool>(field))
            box->click();
    }

    void operator()(const field::Text& kind) const
    {
        kind.form == &field::imageDigest ? select(wanted.get<std::string>(field))
                                         : enter(wanted.get<std::string>(field));
    }

    void operator()(const field::Expiry&) const { enter(wanted.get<std::string>(field)); }
    void operator()(const field::Choice&) const { select(wanted.get<std::string>(field)); }
    void operator()(const field::Names&) const { enter(join(wanted.get<any_policy::Words>(field))); }

    void operator()(const field::Choices& kind) const
    {
        for (const std::string& option : kind.options) {
            QAbstractButton* box = all<QAbstractButton>(option).last();
            if (box->isChecked() != contains(wanted.get<any_policy::Words>(field), option))
                box->click();
        }
    }

    void operator()(const field::Variables&) const
    {
        removeRows();
        for (const auto& [name, value] : wanted.get<std::map<std::string, std::string>>(field)) {
            all<QAbstractButton>("add").last()->click();
            enter(name, "name");
            enter(value, "value");
        }
    }

    void operator()(const field::Loosenings&) const
    {
        removeRows();
        for (const auto& [key, loosening] : wanted.get<std::map<std::string, Loosening>>(field)) {
            all<QAbstractButton>("add").last()->click();
            select(key, "field");
            enter(loosening.owner, "owner");
            enter(loosening.reason, "reason");
            enter(loosening.review.value_or(""), "review");
        }
    }

    void operator()(const field::Records& kind) const
    {
        removeRows();
        const std::vector<json::Reader> records = wanted.valueOf(field).elements().value();
        for (const json::Reader& record : records) {
            all<QAbstractButton>("add").last()->click();
            for (const field::Part& part : kind.parts) {
                const std::string key(part.key);
                const json::Reader value = record.find(key).value();
                if (!value.boolean())
                    enter(value.text().value_or(value.canonical()), key);
                else if (*value.boolean())
                    all<QAbstractButton>(key).last()->click();
            }
        }
    }
};

class PolicyRoundTripTest : public WindowTest {
    Q_OBJECT

    Policy inJsonView() const
    {
        const auto policy = Policy::parse(find<QPlainTextEdit>("draftJson")->toPlainText().toStdString());
        if (!policy)
            RC_FAIL(policy.error().text());
        return *policy;
    }

private slots:
    void init()
    {
        qputenv("RC_PARAMS", (isThorough() ? "max_success=30 " : "max_success=10 ") + qgetenv("RC_PARAMS"));
        open();
        choose("goToPolicies");
        AWAIT(shows("signedPolicy"));
        choose("newDraft");
    }

    void theControlsHoldAllThatTheJsonSays()
    {
        QVERIFY(rc::check([this] {
            const Policy policy =
                any_policy::pinning("sha256:" + std::string(64, "0123abcd"[any_policy::between(0, 7)]));
            find<QPlainTextEdit>("draftJson")->setPlainText(editor::toEditableJson(json::encode(policy)));
            RC_ASSERT(json::encode(inJsonView()) == json::encode(policy));
            for (const PolicyField& field : policyFields()) {
                const auto* control =
                    find<editor::FieldControl>((std::string(field.key) + ".control").c_str());
                RC_ASSERT(control->value() == PolicyDocument(policy).valueOf(field).canonical());
            }
        }));
    }

    void theJsonSaysAllThatIsPutIntoTheControls()
    {
        QVERIFY(rc::check([this, image = inJsonView().image] {
            Policy policy = any_policy::pinning(image);
            const PolicyDocument wanted(policy);
            for (const PolicyField& field : policyFields())
                std::visit(PolicyTypist{*find("policyForm"), field, wanted}, field.kind);
            const Policy entered = inJsonView();
            RC_ASSERT(compare(policy, entered).empty());
            policy.runtimes = entered.runtimes; // boxes have no order, and cannot be ticked twice
            RC_ASSERT(json::encode(entered) == json::encode(policy));
        }));
    }
};

static const Registration<PolicyRoundTripTest> policyRoundTripSuite;

} // namespace mayfly

#include "PolicyRoundTripTest.moc"
