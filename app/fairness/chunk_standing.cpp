#include "app/fairness/chunk_standing.h"

#include "app/document/text.h"

namespace lanesmith {

void ChunkStanding::setCheck(ProjectCheck* check) {
    m_check = check;
    if (check != nullptr) {
        connect(check, &ProjectCheck::changed, this, &ChunkStanding::changed);
    }
    emit changed();
}

void ChunkStanding::setChunkId(const QString& id) {
    m_id = id.toStdString();
    emit changed();
}

Problems ChunkStanding::problems() const {
    Problems problems = problemsInProject(*report(), m_check->document().project());
    std::ranges::copy_if(m_check->scenarioProblems(), std::back_inserter(problems),
                         [&](const Problem& problem) { return problem.chunk == m_id; });
    std::erase_if(problems, [](const Problem& problem) { return problem.severity == Severity::Hint; });
    return gravestFirst(std::move(problems));
}

Grade::Level ChunkStanding::grade() const {
    if (report() == nullptr) {
        return Grade::Unknown;
    }
    const Problems found = problems();
    return found.empty() ? Grade::Good : Grade::of(found.front().severity);
}

Grade::Level ChunkStanding::worstGrade() const {
    return sample() ? Grade::of(sample()->worst().rating, m_check->document().chunkRules()) : Grade::Unknown;
}

bool ChunkStanding::rolls() const {
    if (m_check == nullptr) {
        return false;
    }
    const auto& chunks = m_check->document().project().chunks;
    return chunks.contains(m_id) && std::ranges::any_of(chunks.at(m_id).lanes, hasRolls);
}

QString ChunkStanding::shareText() const {
    // Rounded down, so that one failure never reads as 100%.
    return sample() ? tr("%1%").arg(sample()->count(Verdict::Crossable) * 100 / sample()->size()) : QString();
}

QString ChunkStanding::summary() const {
    if (report() == nullptr) {
        return tr("Not checked yet.");
    }
    QStringList lines;
    if (sample() != nullptr) {
        lines
            << tr("Crossable in %1 of %2, at many entry times and columns. Their window is %3 at worst, with "
                  "a median of %4.")
                   .arg(sample()->count(Verdict::Crossable))
                   .arg(toQt(sample()->sizeText()), worstText(), windowText(sample()->median().rating));
    }
    if (const Problems found = problems(); !found.empty()) {
        const Problem& gravest = found.front();
        const QString cause = toQt(joinPlaces(gravest.place, gravest.cause));
        lines << (gravest.scenario.empty()
                      ? capitalised(cause)
                      : tr("In %1, %2").arg(toQt(subjectOf(gravest, m_check->document().project())), cause));
    }
    return lines.join("\n\n");
}

} // namespace lanesmith
