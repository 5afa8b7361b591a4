<template><div aria-hidden="true" style="position: absolute; inset: 0; z-index: -1; background: #26115a" /></template>
