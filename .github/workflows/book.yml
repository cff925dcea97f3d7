name: Book

# Once, in the repository's Settings, set the source of Pages to "GitHub Actions".
on:
  push:
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  publish:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/configure-pages@v6
        id: pages
      - run: micromamba create -q -y -p "$RUNNER_TEMP/tools" -c conda-forge mdbook=0.5
      - run: '"$RUNNER_TEMP/tools/bin/mdbook" build lab-notes'
        env:
          MDBOOK_OUTPUT__HTML__GIT_REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
          MDBOOK_OUTPUT__HTML__SITE_URL: ${{ steps.pages.outputs.base_path }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/book
      - uses: actions/deploy-pages@v5
        id: deploy
