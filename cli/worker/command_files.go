package worker

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"parley/cli/taskfiles"
	"parley/models"
)

// The folders in a run's private folder.
const (
	inputFolder  = "input"
	outputFolder = "output"
)

// maxOutputFiles is how many files a run may leave. They go in one update, so the hub's --max-parts bounds them too.
const maxOutputFiles = 250

// makeFolders makes an empty output folder, and an input folder with the files of all the requester's messages.
func (r *commandRunner) makeFolders(dir string) error {
	for _, name := range []string{inputFolder, outputFolder} {
		if err := os.Mkdir(filepath.Join(dir, name), 0o700); err != nil {
			return err
		}
	}
	for _, message := range r.job.task.History {
		if message.Role != models.RoleUser {
			continue
		}
		if _, err := taskfiles.Save(filepath.Join(dir, inputFolder), message.Parts, taskfiles.WithHidden); err != nil {
			return err
		}
	}
	return nil
}

// outputFiles returns an artifact for each file that the command has left in its output folder.
// private was opened before the command ran, so no link that it made leads out of there.
func (r *commandRunner) outputFiles(private *os.Root) (chunks []models.Chunk, err error) {
	parts, skipped, err := readOutputFolder(private)
	if len(skipped) > 0 {
		r.job.log.Warn("left out of the output, since they are links or not regular files", "first", skipped[0], "count", len(skipped))
	}
	if _, hasPath := errors.AsType[*fs.PathError](err); hasPath {
		r.job.log.Error("cannot read the output folder", "because", err)
		return nil, errors.New("a file in PARLEY_OUTPUT_DIR could not be read; the worker's log says why")
	}
	if err != nil {
		return nil, fmt.Errorf("PARLEY_OUTPUT_DIR: %w", err)
	}
	for n, part := range parts {
		id := fmt.Sprint(r.artifactID, "-file-", n+1)
		chunks = append(chunks, models.Chunk{Artifact: models.Artifact{ArtifactID: id, Name: part.Filename, Parts: []models.Part{part}}, LastChunk: true})
	}
	return chunks, nil
}

func readOutputFolder(private *os.Root) (parts []models.Part, skipped []string, err error) {
	switch info, err := private.Lstat(outputFolder); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil, nil
	case err != nil:
		return nil, nil, err
	case !info.IsDir():
		return nil, nil, errors.New("the command put a link or a file in place of the folder")
	}
	folder, err := private.OpenRoot(outputFolder)
	if err != nil {
		return nil, nil, err
	}
	defer folder.Close()
	return taskfiles.ReadFolder(folder, taskfiles.Limits{Files: maxOutputFiles, Bytes: maxOutput})
}
