#include "Loader.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

Loader::Hold::Hold(Loader& loader) : m_loader(loader) {
    ++m_loader.m_holds;
}

Loader::Hold::~Hold() {
    --m_loader.m_holds;
    QMetaObject::invokeMethod(&m_loader, &Loader::deliver, Qt::QueuedConnection);
}

Loader::Loader(QWidget* parent) : QWidget(parent), m_label(new QLabel), m_progress(new QProgressBar) {
    auto* button = new QToolButton;
    button->setText(tr("Cancel"));
    m_label->setTextFormat(Qt::PlainText);
    m_progress->setFixedWidth(160);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_label);
    row->addWidget(m_progress);
    row->addWidget(button);
    hide();

    connect(button, &QToolButton::clicked, this, &Loader::cancel);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Loader::takeResult);
}

Loader::~Loader() {
    m_watcher.cancel();
}

void Loader::load(const QStringList& paths, Receiver receiver) {
    if (paths.isEmpty())
        return;
    m_jobs.append({paths, std::move(receiver), {}, {}});
    if (m_jobs.size() == 1)
        startNextFile();
}

void Loader::cancel() {
    m_jobs.clear();
    m_read.clear();
    m_watcher.cancel();
    hide();
}

void Loader::startNextFile() {
    setVisible(!m_jobs.isEmpty());
    if (m_jobs.isEmpty())
        return;
    const QString& path = m_jobs.first().remaining.first();
    m_label->setText(tr("Reading %1").arg(QFileInfo(path).fileName()));
    m_progress->setValue(0);
    m_watcher.setFuture(grip3d::loadModelAsync(path));
}

void Loader::takeResult() {
    if (m_jobs.isEmpty() || m_watcher.isCanceled())
        return;
    Job& job = m_jobs.first();
    const QString path = job.remaining.takeFirst();
    if (const grip3d::LoadResult result = m_watcher.result(); result.model)
        job.files.append({path, *result.model});
    else
        job.errors.append(result.error);
    if (!job.remaining.isEmpty())
        return startNextFile();
    m_read.append(m_jobs.takeFirst());
    startNextFile();
    deliver();
}

void Loader::deliver() {
    while (m_holds == 0 && !m_read.isEmpty()) {
        const Job done = m_read.takeFirst();
        done.receiver(done.files, done.errors);
    }
}
