#include "app/shell/editor.h"

namespace lanesmith {

Editor::Editor() {
    ThemeShelf& shelf = m_themes.shelf();
    ProblemList* problems = m_fairness.problems();
    shelf.supply(m_playtest);
    shelf.supply(*m_review.sides()->before());
    shelf.supply(*m_review.sides()->after());
    connect(&shelf, &ThemeShelf::changed, problems,
            [&shelf, problems] { problems->setThemeProblems(shelf.loaded().problems); });
    connect(problems, &ProblemList::themeWanted, &m_themes, &ThemeDesk::show);
}

} // namespace lanesmith
