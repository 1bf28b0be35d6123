#pragma once

#include <QtGlobal>
#include <algorithm>
#include <numeric>
#include <vector>

namespace grip3d {

/// Groups items that are numbered from 0 (union-find).
class DisjointSets {
public:
    explicit DisjointSets(size_t count) : m_parents(count) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    void join(quint32 a, quint32 b) {
        if (m_parents[a] == m_parents[b])
            return;
        a = rootOf(a);
        b = rootOf(b);
        m_parents[a] = m_parents[b] = std::min(a, b);
    }

    struct Groups {
        std::vector<quint32> ofItem;  // numbered in the order of their first items
        quint32 count = 0;
    };
    Groups numbered() && {
        // An item only ever points to a lower one, which has its number by then.
        quint32 count = 0;
        for (quint32 item = 0; item < m_parents.size(); ++item)
            m_parents[item] = m_parents[item] == item ? count++ : m_parents[m_parents[item]];
        return {std::move(m_parents), count};
    }

private:
    quint32 rootOf(quint32 item) {
        while (m_parents[item] != item)
            item = m_parents[item] = m_parents[m_parents[item]];
        return item;
    }

    std::vector<quint32> m_parents;
};

}  // namespace grip3d
