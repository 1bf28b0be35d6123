#pragma once

#include "files/gltf/GltfDocument.h"

#include <Eigen/Core>
#include <QJsonArray>

namespace grip3d {

template <int size>
using JsonNumbers = Eigen::Matrix<double, size, 1>;

// Throws a Refusal unless the member is missing or is an array of exactly `size` numbers.
template <int size>
JsonNumbers<size> numbersAt(const QJsonObject& object, QStringView key, JsonNumbers<size> fallback) {
    if (!object.contains(key))
        return fallback;
    const QJsonArray array = object[key].toArray();
    JsonNumbers<size> numbers;
    for (int i = 0; i < size; ++i) {
        if (array.size() != size || !array[i].isDouble())
            throw GltfDocument::badValue(key);
        numbers[i] = array[i].toDouble();
    }
    return numbers;
}

template <typename Vector>
QJsonArray jsonArrayOf(const Vector& vector) {
    QJsonArray array;
    for (const double number : vector)
        array.append(number);
    return array;
}

}  // namespace grip3d
