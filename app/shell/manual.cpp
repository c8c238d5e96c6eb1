#include "app/shell/manual.h"

#include <QDir>
#include <QRegularExpression>
#include <QResource>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextTable>

namespace lanesmith {
namespace {

QString markdownOf(const QString& file) {
    return QResource(":/docs/" + file).uncompressedData();
}

/// As a link names a heading.
QString anchorOf(const QString& heading) {
    static const QRegularExpression signs(R"([^\w -])");
    return heading.toLower().remove(signs).replace(' ', '-');
}

void styleText(const QTextBlock& block, const QColor& linkColour) {
    constexpr int widestPicture = 560;
    QTextCursor cursor(block);
    QTextBlockFormat spacing = block.blockFormat();
    if (cursor.currentTable() == nullptr && !spacing.hasProperty(QTextFormat::BlockCodeFence)) {
        spacing.setTopMargin(spacing.headingLevel() > 1 ? 24 : 6);
        spacing.setBottomMargin(6);
    }
    spacing.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
    spacing.setNonBreakableLines(false);
    for (QTextLayout::FormatRange run : block.textFormats()) {
        if (run.format.isImageFormat()) {
            run.format.setProperty(QTextFormat::ImageWidth, widestPicture);
            spacing.setLineHeight(0, QTextBlockFormat::SingleHeight);
        } else if (run.format.isAnchor()) {
            run.format.setForeground(linkColour);
        }
        cursor.setPosition(block.position() + run.start);
        cursor.setPosition(block.position() + run.start + run.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(run.format);
    }
    cursor.setBlockFormat(spacing);
}

void styleTable(QTextTable& table, const QColor& ruleColour) {
    QTextTableFormat format = table.format();
    format.setBorderBrush(ruleColour);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
}

} // namespace

Manual::Manual() {
    // The designer's pages lead, and the programmer's follow.
    for (const char* page :
         {"tutorial",   "editor",    "lanes",         "timeline", "things",        "fairness", "suggest",
          "library",    "scenarios", "proof",         "stages",   "levels",        "spawns",   "themes",
          "properties", "playtest",  "testers",       "saving",   "compare",       "install",  "commands",
          "checks",     "files",     "scenario-file", "runtime",  "interventions", "godot",    "web",
          "csharp",     "unity",     "specification", "solver"}) {
        m_files << page + QString(".md");
    }
    m_files += QDir(":/docs").entryList({"*.md"});
    m_files.removeDuplicates();
}

QStringList Manual::titles() const {
    QStringList titles;
    for (const QString& file : m_files) {
        titles << markdownOf(file).section('\n', 0, 0).mid(2).remove('`');
    }
    return titles;
}

void Manual::setPage(int page) {
    m_page = std::clamp(page, 0, static_cast<int>(m_files.size()) - 1);
    setOut();
    emit pageChanged();
}

void Manual::setView(QQuickTextDocument* view) {
    m_view = view;
    setOut();
}

int Manual::follow(const QString& link) {
    const QUrl target(link);
    if (const qsizetype page = m_files.indexOf(target.path()); page >= 0) {
        setPage(static_cast<int>(page));
    } else if (!target.path().isEmpty()) {
        return -1;
    }
    for (QTextBlock block = m_view->textDocument()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == target.fragment()) {
            return block.position();
        }
    }
    return 0;
}

void Manual::setOut() const {
    if (m_view == nullptr) {
        return;
    }
    QTextDocument& text = *m_view->textDocument();
    text.setMarkdown(markdownOf(m_files[m_page]));
    QTextCursor all(&text);
    all.beginEditBlock();
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        styleText(block, m_linkColour);
    }
    for (QTextFrame* frame : text.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleTable(*table, m_ruleColour);
        }
    }
    all.endEditBlock();
}

} // namespace lanesmith
