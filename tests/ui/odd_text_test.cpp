#include "tests/ui/editor_driver.h"

#include <QMetaProperty>

namespace lanesmith::testing {

class OddTextTest : public QObject {
    Q_OBJECT
    Desktop m_desktop;

private slots:
    void aLabelLaysOutNoMoreThanItCanShow() {
        const ScratchFolder folder;
        const QByteArray word = QByteArray("0f").repeated(100'000);
        folder.write("project.json", R"({"format": 1})");
        folder.write("a.chunk.json",
                     QByteArray(R"({"format": 1, "lanes": [], "name": "two\nlines\u2028WORD"})")
                         .replace("WORD", word));
        const EditorDriver ui(folder.path());

        int shown = 0;
        for (const QQuickItem* label : ui.item("chunk.a").findChildren<QQuickItem*>()) {
            // The first property of this name is the one that Qt lays out.
            const QMetaObject* type = label->metaObject();
            for (int index = 0; index < type->propertyCount() && label->inherits("QQuickText"); ++index) {
                if (type->property(index).name() == std::string_view("text")) {
                    const QString text = type->property(index).read(label).toString();
                    shown += text.startsWith("two lines 0f") ? 1 : 0;
                    QVERIFY(text.size() < 1000);
                    QVERIFY(label->property("lineCount").toInt() <= 1);
                    break;
                }
            }
        }
        QCOMPARE(shown, 1);
    }

    void longPropertiesAreShownWholeOnlyOnRequestAndLoseNothing() {
        const ScratchFolder folder;
        const QByteArray word = QByteArray("0f").repeated(15'000);
        EditorDriver ui(folder.write(
            "a.chunk.json", QByteArray(R"({"format": 1, "lanes": [], "properties": {"hash": "WORD"}})")
                                .replace("WORD", word)));
        ui.click("tab.chunk");
        ui.item("chunkProperties.text").forceActiveFocus();
        ui.type("x");
        ui.press("Tab");
        QVERIFY(ui.textOf("chunkProperties.text").size() < 1000);
        QVERIFY(ui.item("chunkProperties").property("refusal").toString().isEmpty());
        ui.click("chunkProperties.showAll");
        QVERIFY(ui.textOf("chunkProperties.text").contains(word));
        QVERIFY(!ui.document.isModified());
    }
};

LANESMITH_TEST(OddTextTest)

} // namespace lanesmith::testing

#include "odd_text_test.moc"
