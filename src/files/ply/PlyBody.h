#pragma once

#include "files/Progress.h"
#include "files/ply/PlyValues.h"

namespace grip3d {

// The elements of a PLY file. It checks that the file has everything that its header declares.
class PlyBody {
public:
    PlyBody(const PlyHeader& header, PlyValues& values, const Progress& progress);

    MeshArrays mesh;  // with the vertices, but no indices
    std::vector<quint32> corners;
    std::vector<quint16> faceSizes;
    std::vector<QRgb> faceColors;
    std::vector<Eigen::Vector2f> cornerCoordinates;
    std::vector<quint32> lineEnds;
    qint64 missingPoints = 0;

private:
    enum class Kind { Vertex, Face, Strips, Edge, Other };
    // The scalar values of one record, by role.
    using Record = std::array<double, PlyHeader::Corners>;

    static Kind kindOf(const PlyHeader::Element& element);
    void readElement(const PlyHeader::Element& element);
    void readRecord(const PlyHeader::Element& element, Kind kind, Record& record);
    void addPosition(const Record& record);
    quint32 vertexOf(double number) const;
    void readFace(const PlyHeader::Property& property);
    void readStrips(const PlyHeader::Property& property);
    void readCornerCoordinates(const PlyHeader::Property& property);
    quint32 lengthOf(const PlyHeader::Property& property);

    PlyValues& m_values;
    Progress m_progress;
    bool m_isTextured;
    bool m_isCloud = true;
    qint64 m_declaredVertices = 0, m_declaredRecords = 0;
};

}  // namespace grip3d
